"""Photos that show one roughly flat face, and the defects on it, each counted once."""
