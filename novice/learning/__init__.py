"""Explains real technical words until they are known."""
