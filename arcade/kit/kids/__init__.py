"""The parts from which games build screens for a child who cannot read."""
