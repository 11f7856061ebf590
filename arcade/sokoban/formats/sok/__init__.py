"""Text collections: .sok, .xsb, .txt and bare boards."""
