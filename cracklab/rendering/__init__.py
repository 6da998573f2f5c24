"""Rendered surfaces, cracks and look-alikes, for training, tests and the sample photos."""
