"""What Pairs keeps on disk."""
