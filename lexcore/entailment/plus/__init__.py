"""`clear-plus`: CLEAR with weighted senses, translated vectors, and a map for unseen words."""
