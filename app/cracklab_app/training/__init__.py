"""The Training tab and the child process behind it."""
