"""What an open project holds and does, as Qt signals. No widgets."""
