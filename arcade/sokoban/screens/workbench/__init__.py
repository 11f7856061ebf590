"""What a hard level needs: lines, solutions, reverse mode and the optimiser."""
