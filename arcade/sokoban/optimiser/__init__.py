"""Shortens a solution, by moves or by pushes, within a time limit."""

from arcade.sokoban.analysis.measures import Measure, Optimised
from arcade.sokoban.optimiser.optimising import best_so_far, optimise

__all__ = ["Measure", "Optimised", "best_so_far", "optimise"]
