"""One photo's findings, and what an engineer does to them."""
