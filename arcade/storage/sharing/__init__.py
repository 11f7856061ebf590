"""Scores on their way between machines, and how friends stand in the daily challenge."""
