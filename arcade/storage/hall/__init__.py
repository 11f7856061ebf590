"""The Hall of Fame: its entries, its flat file, its tables, and who is who in them."""
