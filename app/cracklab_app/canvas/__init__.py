"""The photo with everything that is drawn over it."""
