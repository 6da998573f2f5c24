"""Placing the photos that show one roughly flat face on its plane, and stitching them."""
