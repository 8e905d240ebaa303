"""The usual way to a puzzle book, as a peer: python-docx, then LibreOffice, then pypdf.

Usage: office_route.py MANIFEST PICTURES. Lays out the manifest's puzzles, one a page and a file
for each kind and level, and writes office.pdf. It neither makes puzzles nor prints answers.
"""

import itertools
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import docx
import pypdf
from docx.document import Document
from docx.shared import Mm


def add_grid(document: Document, puzzle: dict[str, Any], pictures: Path) -> None:
    size = puzzle["size"]
    table = document.add_table(size, size, "Table Grid")
    cells = [cell for row in table.rows for cell in row.cells]
    for row in table.rows:
        row.height = Mm(150 / size)
    for cell, symbol in zip(cells, puzzle["puzzle"], strict=True):
        if symbol == ".":
            continue
        if "pictures" in puzzle:
            picture = pictures / f"{puzzle['pictures'][int(symbol) - 1]}.png"
            cell.paragraphs[0].add_run().add_picture(str(picture), width=Mm(30))
        else:
            cell.text = symbol


def main() -> None:
    puzzles = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))["puzzles"]
    names = []
    for name, group in itertools.groupby(puzzles, lambda one: f"{one['kind']}_{one['level']}"):
        document = docx.Document()
        for puzzle in group:
            heading = document.add_heading(f"Puzzle {puzzle['number']}")
            heading.paragraph_format.page_break_before = True
            add_grid(document, puzzle, Path(sys.argv[2]))
        document.save(f"{name}.docx")
        names.append(name)
    convert = ["soffice", "--headless", "--convert-to", "pdf"]
    subprocess.run([*convert, *(f"{name}.docx" for name in names)], check=True)
    merged = pypdf.PdfWriter()
    for name in names:
        merged.append(f"{name}.pdf")
    merged.write("office.pdf")


if __name__ == "__main__":
    main()
