"""Photo files to upright RGB pixels."""
