"""The command line. Each command reads its input, calls a feature and prints the result."""
