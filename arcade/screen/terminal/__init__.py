"""The real terminal. Its platforms' differences end here, and nothing else imports curses."""
