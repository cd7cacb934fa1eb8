"""The worksheets of an XLSX workbook."""

from collections.abc import Iterator
from functools import lru_cache, partial

from ..limits import MAX_COLUMNS, refuse_above
from .archive import Archive
from .grid import Rows, column_number, gather_rows

_column = lru_cache(maxsize=MAX_COLUMNS)(column_number)


def read_xlsx(archive: Archive) -> Iterator[tuple[str, Rows]]:
    """Yield each worksheet's name and rows."""
    book = _Book(archive)
    links = book.elements("xl/_rels/workbook.xml.rels", "Relationship")
    parts = {link["Id"]: link["Target"] for link in links}
    for sheet in book.elements("xl/workbook.xml", "sheet"):
        part = parts[next(value for key, value in sheet.items() if key.endswith(":id"))]
        yield sheet["name"], gather_rows(book.rows(part[1:] if part.startswith("/") else f"xl/{part}"))


class _Book:
    """A workbook's shared strings and date styles, which its cells refer to."""

    def __init__(self, archive: Archive) -> None:
        from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format  # slow to import
        from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

        self.archive = archive
        formats = {str(number): code for number, code in BUILTIN_FORMATS.items()}
        formats |= {each["numFmtId"]: each["formatCode"] for each in self.elements("xl/styles.xml", "numFmt")}
        dated = {number for number, code in formats.items() if is_date_format(code[:255])}
        styles = enumerate(self.elements("xl/styles.xml", "xf", after="cellXfs"))
        self.date_styles = {str(at) for at, style in styles if style.get("numFmtId") in dated}
        settings = self.elements("xl/workbook.xml", "workbookPr")
        is_mac = any(each.get("date1904") in ("1", "true") for each in settings)
        self.day = partial(from_excel, epoch=MAC_EPOCH if is_mac else WINDOWS_EPOCH)
        self.strings = [value for _, value, _ in self._values("xl/sharedStrings.xml", "si")]

    def elements(self, part: str, name: str, after: str = "") -> Iterator[dict[str, str]]:
        """Yield the attributes of each element of this name, starting after the tag `after`."""
        for tag, attributes in self.archive.events(part) if part in self.archive.parts else ():
            after = "" if tag.endswith(after) else after
            if not after and attributes and tag.rpartition(":")[2] == name:
                yield attributes

    def _values(self, part: str, name: str) -> Iterator[tuple[dict[str, str], str, str | None]]:
        """Yield the attributes, text and formula of each cell or string. A row has None for a formula."""
        attributes, value, formula, inside = dict[str, str](), "", "", ""
        for tag, data in self.archive.events(part) if part in self.archive.parts else ():
            tag = tag.rpartition(":")[2] if ":" in tag else tag
            if not tag:
                value += data if inside in ("v", "t") else ""
                formula += data if inside == "f" else ""
            elif tag == name and data is None:
                yield attributes, value, formula
            elif tag == name:
                attributes, value, formula, inside = data, "", "", ""
            elif tag == "sheetData" and data is None:
                return
            elif data is None:
                inside = inside if inside == "rPh" != tag else ""  # rPh holds a pronunciation
            elif tag == "row":
                yield data, "", None
            elif inside != "rPh":
                inside = tag

    def rows(self, part: str) -> Iterator[tuple[int, list[str]]]:
        """Yield a worksheet's rows with their numbers."""
        number, column, row = -1, -1, list[str]()
        for attributes, value, formula in self._values(part, "c"):
            place = attributes.get("r")
            if formula is None:
                yield number, row
                number, column, row = int(place) - 1 if place else number + 1, -1, []
                continue
            column = _column(place.rstrip("0123456789")[:5]) if place else column + 1
            if column >= MAX_COLUMNS:
                refuse_above(MAX_COLUMNS, column + 1, "columns")
            if text := self._text(attributes, value.strip(), formula):
                row += [""] * (column + 1 - len(row))
                row[column] = text
        yield number, row

    def _text(self, attributes: dict[str, str], value: str, formula: str) -> str:
        """Return what a spreadsheet would show in a cell."""
        kind = attributes.get("t", "n")
        if not value:  # a formula that was saved without its result is never taken for an empty cell
            return f"={formula}" if formula and kind != "str" else ""
        if kind == "s":
            return self.strings[int(value)].strip()
        if kind != "n":
            return str(value == "1") if kind == "b" else value
        if attributes.get("s") in self.date_styles and -690_000 < float(value) < 2_900_000:
            return str(self.day(float(value)))[:10]
        return value if value.isdigit() else f"{float(value):.12g}"
