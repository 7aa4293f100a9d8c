# uncompiled: cold code
"""Reads a board that was typed in a spreadsheet: a row for each city, and one for each setting."""

import csv
import io
import re
from difflib import get_close_matches
from itertools import islice, zip_longest

from lazaretto.engine import validation
from lazaretto.engine.definition import Data
from lazaretto.engine.errors import InvalidInput
from lazaretto.engine.validation import fold
from lazaretto.games.cities.formats import house_rules

MOST_CHARACTERS = 500_000
_MOST_COLUMNS = 26
_HEADINGS = {
    "name": "name city cities cityname nome citta nom ville",
    "id": "id",
    "colour": "colour color colore couleur",
    "links": "links link neighbours neighbors connections collegamenti liaisons",
    "lat": "lat latitude latitudine",
    "lon": "lon lng long longitude longitudine",
    "population": "population popolazione",
    "names.it": "it italian italiano",
    "names.fr": "fr french francais",
    "note": "note notes comment comments",
}
_COLUMNS = {heading: key for key, headings in _HEADINGS.items() for heading in headings.split()}
_LISTS = ("infections", "infection_rate")
_SETTINGS = {fold(key): key for key in (*house_rules.KEYS, *_LISTS, "name", "credit", "note")}


class BoardSheet:
    """`data` is in the form of a JSON board, and still to be checked."""

    def __init__(self, text: str, field: str = "") -> None:
        if len(text) > MOST_CHARACTERS:
            raise InvalidInput(field, "sheet-too-large", limit=MOST_CHARACTERS)
        self.field = field
        self.data: Data = {"cities": []}
        self._cells: dict[str, str] = {}  # by place in `data`
        rows, top = self._table(text)
        self._columns = self._headings(rows[top], top + 1)
        for number, row in enumerate(rows, 1):
            if not any(row) or row == rows[top] or row[0].startswith("#"):
                continue
            if number <= top or self._is_setting(row):
                self._setting(row, number)
            else:
                self._city(row, number)

    def placed(self, error: InvalidInput) -> InvalidInput:
        """An error in `data`, named by its cell, such as B5."""
        place = re.sub(r"\[\d+\]$", "", error.field)
        cell = self._cells.get(error.field) or self._cells.get(place)
        return InvalidInput(self._at(cell) if cell else self.field, error.code, **error.details)

    def _at(self, cell: str) -> str:
        return f"{self.field}, {cell}" if self.field else cell

    def _table(self, text: str) -> tuple[list[list[str]], int]:
        """The rows and the header's index, by the separator under which there is a header."""
        for separator in ",;\t|":
            reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
            try:
                rows = [[cell.strip() for cell in islice(row, 2 * _MOST_COLUMNS)] for row in reader]
            except csv.Error:
                continue
            for index, row in enumerate(rows):
                found = {_COLUMNS.get(fold(cell)) for cell in row}
                if found & {"name", "id"} and found & {"colour", "links"}:
                    return rows, index
        raise InvalidInput(self.field, "sheet-no-header")

    def _headings(self, row: list[str], number: int) -> list[str]:
        """Links may fill several columns, numbered or with no heading. Unknown columns are notes."""
        columns: list[str] = []
        for index, heading in enumerate(row[:_MOST_COLUMNS]):
            word, cell = fold(heading).rstrip("0123456789"), self._at(_cell(index, number))
            key = _COLUMNS.get(word, "links" if not heading and columns[-1:] == ["links"] else "note")
            if word not in _COLUMNS and get_close_matches(word, _COLUMNS, cutoff=0.8):
                raise validation.unknown(cell, "column", heading, _COLUMNS)
            if key in columns and key not in ("links", "note"):
                raise InvalidInput(cell, "named-twice", value=validation.brief(heading))
            columns.append(key)
        for key in ("colour", "links"):
            if key not in columns:
                raise InvalidInput(self.field, "sheet-no-column", column=key)
        return columns

    def _is_setting(self, row: list[str]) -> bool:
        """Below the header, where a city could have a setting's name."""
        first, *rest = filter(None, row)
        return (fold(first) in _SETTINGS and len(rest) == 1) or fold(first) in map(fold, _LISTS)

    def _setting(self, row: list[str], number: int) -> None:
        """Any other row above the header is a title."""
        (_, word), *values = [(index, cell) for index, cell in enumerate(row) if cell]
        key = _SETTINGS.get(fold(word))
        if not values:
            return
        cell = _cell(values[0][0], number)
        if key is None:
            if get_close_matches(fold(word), _SETTINGS, cutoff=0.8):
                raise validation.unknown(self._at(_cell(values[0][0] - 1, number)), "house", word, _SETTINGS)
            return
        place = f"house.{key}" if key in house_rules.RANGES else key
        if place in self._cells:
            raise InvalidInput(self._at(cell), "key-twice", key=key)
        self._cells[place] = cell
        if key in _LISTS:
            _put(self.data, place, re.findall(r"[^\s,;|]+", " ".join(value for _, value in values)))
        else:
            _put(self.data, place, values[0][1])

    def _city(self, row: list[str], number: int) -> None:
        place = f"cities[{len(self.data['cities'])}]"
        city: Data = {"links": []}
        # Links that are parted by the sheet's own separator spill into the cells beyond.
        beyond = "links" if self._columns[-1] == "links" else None
        for index, (key, value) in enumerate(zip_longest(self._columns, row)):
            key, cell = key or beyond, _cell(index, number)
            self._cells.setdefault(f"{place}.{key}", cell)
            if not value or key == "note":
                continue
            if key is None:
                raise InvalidInput(self._at(cell), "sheet-no-heading", value=validation.brief(value))
            if key == "links":
                city["links"].append(value)
            else:
                _put(city, key, _plain_number(value) if key == "population" else value)
        names = [self._cells.get(f"{place}.{key}") for key in ("id", "name")]
        self._cells[f"{place}.id"] = self._cells[place] = next(filter(None, names))
        self.data["cities"].append(city | {"links": ";".join(city["links"])})


def _cell(column: int, row: int) -> str:
    return f"{'A' * (column // 26)}{chr(ord('A') + column % 26)}{row}"


def _put(data: Data, place: str, value: object) -> None:
    outer, _, key = place.rpartition(".")
    (data.setdefault(outer, {}) if outer else data)[key] = value


def _plain_number(text: str) -> str:
    """Without the marks between its thousands."""
    return re.sub(r"\D", "", text) if re.fullmatch(r"\d{1,3}([\s.,'’]\d{3})+", text) else text
