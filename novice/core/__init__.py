"""What every feature needs: the hook protocol, settings, state and messages."""
