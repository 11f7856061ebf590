"""What a game needs for a child who cannot read."""
