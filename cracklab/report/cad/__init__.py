"""The CAD drawing."""
