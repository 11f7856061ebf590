"""The line modes: no curses and no escape codes, for screen readers and pipes."""
