"""The window and the command line. Domain logic lives in the `cracklab` library."""
