"""The window, and the parts of one open project put together."""
