"""What Sokoban keeps on disk: the library, each player's progress, and its entries."""
