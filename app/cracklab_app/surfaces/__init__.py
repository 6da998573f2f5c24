"""The Surfaces tab."""
