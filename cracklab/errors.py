"""Failures that users can act on. Their messages are shown as they are."""


class CrackLabError(Exception):
    """Something is wrong with the input or the call, and the message says what."""


class PhotoError(CrackLabError):
    """One photo, or its label file, cannot be used. Other photos can go on."""


class ModelError(CrackLabError):
    """A model file or a device cannot be used."""


class ProjectError(CrackLabError):
    """A project cannot be opened, read or written."""


class Cancelled(Exception):
    """The caller asked for the work to stop."""


class ReviewChanged(CrackLabError):
    """A gesture no longer fits the photo, because something else changed its review meanwhile."""
