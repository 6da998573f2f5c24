"""The dialogs for sharing a project."""
