"""What goes to the client: one module for each deliverable."""
