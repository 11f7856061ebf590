"""A level being drawn, and the file that it belongs to, with no screen."""
