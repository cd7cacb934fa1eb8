"""Workbooks written byte by byte, to hold what no library would write."""

import io
import zipfile

from .samples import as_xlsx, sheet_rows


def workbook_with(part, content):
    """Return a sound XLSX workbook with one part replaced."""
    original, saved = zipfile.ZipFile(io.BytesIO(as_xlsx({"One": sheet_rows()}))), io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in dict.fromkeys([*original.namelist(), part]):
            archive.writestr(name, content if name == part else original.read(name))
    return saved.getvalue()


def xlsx_with_rows(rows, prologue="", after=""):
    """Return an XLSX workbook whose worksheet holds this XML."""
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    xml = f'{prologue}<worksheet xmlns="{namespace}"><sheetData>{rows}</sheetData>{after}</worksheet>'
    return workbook_with("xl/worksheets/sheet1.xml", xml)


def ods_row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'


def ods_cell(text="", repeats=1, attributes=""):
    content = f"<text:p>{text}</text:p>" if text != "" else ""
    attributes += f' table:number-columns-repeated="{repeats}"'
    return f"<table:table-cell {attributes}>{content}</table:table-cell>"


def ods(*rows, before=""):
    """Return an ODS workbook of one worksheet with these rows."""
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        table = f'<table:table table:name="Sheet1">{"".join(rows)}</table:table>'
        archive.writestr("content.xml", f"<office:document-content>{before}{table}</office:document-content>")
    return saved.getvalue()
