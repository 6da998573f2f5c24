"""Building blocks that know nothing of cracks."""
