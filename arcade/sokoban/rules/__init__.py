"""The game itself: boards, levels, lines of play and points. It knows no file and no screen."""
