"""Big levels in the classic manner: rooms, corridors, and one goal area to fill in order."""
