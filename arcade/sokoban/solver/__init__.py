"""Solves Sokoban positions within a time limit."""

from arcade.sokoban.solver.solving import Result, Status, solve, solve_rows

__all__ = ["Result", "Status", "solve", "solve_rows"]
