"""Holds the tools for hard levels: lines, solutions, reverse mode and the optimiser."""
