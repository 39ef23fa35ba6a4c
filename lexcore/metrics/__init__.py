"""How well predictions match people's scores. NumPy alone, because scipy.stats is slow to import.

A prediction is NaN where the model does not know a word. An undefined figure is None.
"""
