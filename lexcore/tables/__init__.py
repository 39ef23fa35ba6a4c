"""Every tabular file is read and written here: CSV, TSV, spreadsheets, JSON Lines, and the
space-separated layout of the published data sets."""

from lexcore.tables.pairs import PairRow, read_pairs, read_predictions
from lexcore.tables.rating_rows import RatingsFile
from lexcore.tables.ratings import Scale, read_ratings
from lexcore.tables.sources import Source, Upload, certain_text, in_unicode, read_text
from lexcore.tables.table import ReadOptions, Table, read_table
from lexcore.tables.word_lists import read_word_pairs
from lexcore.tables.writing import FORMATS, atomic_output, table_bytes, write_table

__all__ = [
    "FORMATS",
    "PairRow",
    "RatingsFile",
    "ReadOptions",
    "Scale",
    "Source",
    "Table",
    "Upload",
    "atomic_output",
    "certain_text",
    "in_unicode",
    "read_pairs",
    "read_predictions",
    "read_ratings",
    "read_table",
    "read_text",
    "read_word_pairs",
    "table_bytes",
    "write_table",
]
