"""Pairs' part of the command line."""
