"""Changes one level of a text file, and keeps every other byte."""
