"""CrackLab."""
