"""Sparse masks, boxes and the engineer's reversible edits."""
