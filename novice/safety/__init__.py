"""Stops the few mistakes that cannot be undone, and keeps secrets from the model."""
