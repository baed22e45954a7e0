"""Installs a service's CLI and starts its login, one approved step at a time."""
