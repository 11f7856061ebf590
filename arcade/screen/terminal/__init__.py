"""Drives the real terminal. Only this package imports curses or knows how terminals differ."""
