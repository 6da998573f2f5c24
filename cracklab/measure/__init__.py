"""Centrelines, lengths and widths."""
