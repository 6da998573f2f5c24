"""Threads, the log, preferences and the operating system."""
