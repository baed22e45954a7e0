"""The one scanner for keys and passwords."""
