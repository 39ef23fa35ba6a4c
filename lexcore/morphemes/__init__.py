"""Morpheme alignment and term translation from comparable corpora (Hazem and Daille 2016).

`aligner.Aligner` does the work. `lexicon.Lexicon` reads its stored result, and loads no SciPy.
"""
