"""What can be worked out about a position between two keys: routes, deadlocks and hints."""
