"""A search that moves thousands of positions at once, for levels too crowded to plan in."""
