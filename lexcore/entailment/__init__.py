"""CLEAR, its baselines and `clear-plus`: vector spaces specialised for lexical entailment."""
