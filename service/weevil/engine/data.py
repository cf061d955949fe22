"""What a game imports to describe its content."""

from weevil.engine.content.book import Book
from weevil.engine.content.entries import E, Entry, Ruling, Shelf, Source, Words, load, read_entries
from weevil.engine.content.tables import R, Row, Table
from weevil.engine.content.versions import Change

__all__ = [
    "Book",
    "Change",
    "E",
    "Entry",
    "R",
    "Row",
    "Ruling",
    "Shelf",
    "Source",
    "Table",
    "Words",
    "load",
    "read_entries",
]
