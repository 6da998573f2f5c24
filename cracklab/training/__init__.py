"""Examples, the training loop and evaluation."""
