"""The project store and the review of one photo."""
