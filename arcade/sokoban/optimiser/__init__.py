"""Shortens a solution, by moves or by pushes, within a time limit."""
