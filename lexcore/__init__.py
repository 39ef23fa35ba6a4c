"""LexGrade's methods and file formats. Nothing here imports Django."""

__version__ = "0.2.0"
