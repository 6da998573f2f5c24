"""The written report: one description of it, and its setting as PDF and as Word."""
