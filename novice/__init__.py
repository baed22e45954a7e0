"""A learning companion and safety net for people who build software with Claude Code."""
