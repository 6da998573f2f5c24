"""Model files, runtimes and tiling. Importing this package does not import torch."""
