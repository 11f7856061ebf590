"""The lists of collections and of their levels."""
