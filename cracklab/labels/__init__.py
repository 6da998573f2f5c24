"""Pixels and shapes: sparse masks, their connected regions, boxes and predictions."""
