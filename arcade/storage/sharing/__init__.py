"""Sends scores between machines, and compares friends in the daily challenge."""
