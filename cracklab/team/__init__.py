"""Sharing a project: packing it into one file, and merging copies that were reviewed apart."""
