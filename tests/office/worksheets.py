"""Writes varied worksheets into a folder, as other people's programs would.

worksheets.py FOLDER             the worksheets
worksheets.py BOOK.docx EDITED   a book with a paragraph and a logo added
"""

import sys
from collections.abc import Callable
from pathlib import Path

import docx
from docx.document import Document
from docx.enum.section import WD_ORIENT, WD_SECTION
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.table import WD_CELL_VERTICAL_ALIGNMENT, WD_ROW_HEIGHT_RULE, WD_TABLE_ALIGNMENT
from docx.enum.text import (
    WD_ALIGN_PARAGRAPH,
    WD_COLOR_INDEX,
    WD_LINE_SPACING,
    WD_TAB_ALIGNMENT,
    WD_TAB_LEADER,
)
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from parts import (
    bookmark,
    borders,
    field,
    floating,
    link,
    picture,
    prose,
    set_widths,
    shade,
    sheet,
    table,
    text_box,
    xml,
)

SCORE = [["Score", "out of", "Checked by"], ["", "20", ""]]


def styles() -> Document:
    document = sheet("Styles")
    document.add_heading("A title", 0)
    document.add_paragraph("A subtitle", "Subtitle")
    parent = document.styles.add_style("Question", WD_STYLE_TYPE.PARAGRAPH)
    parent.base_style = document.styles["Normal"]
    parent.font.name, parent.font.size, parent.font.bold = "Arial", Pt(14), True
    child = document.styles.add_style("Hard question", WD_STYLE_TYPE.PARAGRAPH)
    child.base_style = parent
    child.font.color.rgb, child.paragraph_format.left_indent = RGBColor(192, 0, 0), Mm(15)
    for seed, style in enumerate(
        ["Question", "Hard question", "Heading 2", "Quote", "Intense Quote", "No Spacing"]
    ):
        document.add_paragraph(prose(18, seed), style)
    line = document.add_paragraph()
    for switch in ["bold", "italic", "underline", "strike", "all_caps", "superscript", "subscript", "hidden"]:
        setattr(line.add_run(switch).font, switch, True)
        line.add_run(" ")
    line.add_run("marked ").font.highlight_color = WD_COLOR_INDEX.YELLOW
    line.add_run("strong ", "Strong")
    line.add_run("large").font.size = Pt(28)
    for family in ["Times New Roman", "Courier New", "Calibri", "Noto Sans"]:
        document.add_paragraph().add_run(prose(25, 7)).font.name = family
    table(document, SCORE)
    return document


def paragraphs() -> Document:
    document = sheet("Alignment, indents and spacing")
    for seed, align in enumerate(["LEFT", "CENTER", "RIGHT", "JUSTIFY"]):
        document.add_paragraph(prose(50, seed)).alignment = WD_ALIGN_PARAGRAPH[align]
    settings = [
        {"first_line_indent": Mm(12)},
        {"left_indent": Mm(25), "first_line_indent": Mm(-12), "right_indent": Mm(30)},
        {"space_before": Pt(30), "space_after": Pt(4)},
        {"line_spacing": 2.0},
        {"line_spacing": 0.9},
        {"line_spacing": Pt(22)},
        {"line_spacing": Pt(18), "line_spacing_rule": WD_LINE_SPACING.AT_LEAST},
        {"page_break_before": True, "space_before": Pt(20)},
    ]
    for seed, setting in enumerate(settings):
        paragraph = document.add_paragraph(prose(45, seed))
        for name, value in setting.items():
            setattr(paragraph.paragraph_format, name, value)
        table(document, SCORE[:1])
    boxed = document.add_paragraph(prose(40, 9))
    boxed._p.get_or_add_pPr().append(borders("pBdr", "single", top=8, left=8, bottom=8, right=8))
    boxed._p.get_or_add_pPr().append(xml('<w:shd w:val="clear" w:color="auto" w:fill="FFF2CC"/>'))
    document.add_paragraph("One line\nand another")
    table(document, SCORE)
    return document


def tabs() -> Document:
    document = sheet("Tabs")
    document.add_paragraph("Name:\t\tClass:\t\t\tDate:")
    for item, price in [("Pencil", "0.45"), ("Rubber", "12.5"), ("Exercise book", "103.25")]:
        stops = document.add_paragraph(f"{item}\tblue\t{price}\teach").paragraph_format.tab_stops
        stops.add_tab_stop(Mm(60), WD_TAB_ALIGNMENT.CENTER)
        stops.add_tab_stop(Mm(110), WD_TAB_ALIGNMENT.DECIMAL, WD_TAB_LEADER.DOTS)
        stops.add_tab_stop(Mm(170), WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.DOTS)
    blank = document.add_paragraph("Seven and five make ")
    blank.add_run("\t\t").underline = True
    blank.add_run(" altogether.")
    document.add_paragraph("a\t" * 30)
    document.add_paragraph("Answer: " + "_" * 200)
    table(document, SCORE)
    return document


def story() -> Document:
    document = sheet("A long read")
    for chapter in range(7):
        document.add_heading(f"Chapter {chapter + 1}", 2)
        for part in range(3):
            paragraph = document.add_paragraph(prose(60 + 37 * part, 10 * chapter + part))
            paragraph.paragraph_format.keep_together = part == 1
            paragraph.paragraph_format.widow_control = True
    table(document, SCORE)
    return document


def lists() -> Document:
    document = sheet("Lists")
    for seed, style in enumerate(
        ["List Bullet", "List Bullet", "List Bullet 2", "List Bullet 3", *["List Number"] * 11]
    ):
        document.add_paragraph(prose(5 + 9 * (seed % 3), seed), style)
    numbering = document.part.numbering_part.element
    formats = [
        ("upperRoman", "%1.", "right"),
        ("lowerLetter", "(%2)", "left"),
        ("decimal", "%1.%2.%3", "left"),
    ]
    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/><w:lvlText w:val="{text}"/>'
        f'<w:lvlJc w:val="{align}"/><w:pPr><w:ind w:left="{900 * (depth + 1)}" w:hanging="{360 * (depth + 1)}"/></w:pPr></w:lvl>'
        for depth, (kind, text, align) in enumerate(formats)
    )
    numbering.insert(0, xml(f'<w:abstractNum w:abstractNumId="90">{levels}</w:abstractNum>'))
    numbering.append(xml('<w:num w:numId="90"><w:abstractNumId w:val="90"/></w:num>'))
    for seed, depth in enumerate([0, 1, 1, 2, 2, 0, 1, 0]):
        item = document.add_paragraph(prose(8, seed))._p.get_or_add_pPr()
        item.append(xml(f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="90"/></w:numPr>'))
    table(document, SCORE)
    return document


def table_styles() -> Document:
    """Only styles that LibreOffice draws as specified.

    It puts a row's outline round each cell (Light List), and in its own files shows outer lines that
    cells have rubbed out (Medium List).
    """
    document = sheet("Table styles")
    rows = [["Animal", "Legs", "Home"], ["Frog", "4", "Pond"], ["Owl", "2", "Tree"], ["Crab", "10", "Shore"]]
    for style in [
        "Light Shading Accent 1",
        "Light Grid Accent 2",
        "Medium Grid 1 Accent 3",
        "Colorful Grid Accent 5",
        "Colorful List",
    ]:
        document.add_paragraph(style)
        table(document, rows, style)
    return document


def grid() -> Document:
    document = sheet("A grid with exact rows")
    made = table(document, [[str((row * 3 + column) % 9 + 1) for column in range(9)] for row in range(9)])
    made.alignment = WD_TABLE_ALIGNMENT.CENTER
    set_widths(made, [14] * 9)
    for down, row in enumerate(made.rows):
        row.height, row.height_rule = Mm(14), WD_ROW_HEIGHT_RULE.EXACTLY
        for across, cell in enumerate(row.cells):
            heavy = {
                "top": down % 3 == 0,
                "left": across % 3 == 0,
                "bottom": down % 3 == 2,
                "right": across % 3 == 2,
            }
            cell._tc.get_or_add_tcPr().append(
                borders("tcBorders", "single", **{side: 18 for side in heavy if heavy[side]})
            )
            if down == across:
                shade(cell, "D9D9D9")
            cell.vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.CENTER
            cell.paragraphs[0].alignment = WD_ALIGN_PARAGRAPH.CENTER
    document.add_paragraph()
    made = table(document, [["at least", "20 mm"], ["tall", prose(60, 1)]])
    made.alignment = WD_TABLE_ALIGNMENT.RIGHT
    set_widths(made, [30, 70])
    for row in made.rows:
        row.height, row.height_rule = Mm(20), WD_ROW_HEIGHT_RULE.AT_LEAST
    return document


def merged() -> Document:
    document = sheet("Merged and nested cells")
    made = table(document, [[f"r{row}c{column}" for column in range(5)] for row in range(6)])
    shade(made.cell(0, 0).merge(made.cell(0, 4)), "DEEAF6")
    made.cell(1, 0).merge(made.cell(4, 0)).text = prose(30, 1)
    made.cell(2, 2).merge(made.cell(3, 3)).vertical_alignment = WD_CELL_VERTICAL_ALIGNMENT.BOTTOM
    document.add_paragraph()
    outer = table(document, [["Left", "Right"], [prose(20, 2), ""]])
    for cell in (outer.cell(0, 0), outer.cell(1, 1)):
        inner = cell.add_table(2, 3)
        inner.style = document.styles["Table Grid"]
        set_widths(inner, [20, 20, 25])
        inner.cell(1, 2).text = prose(6, 3)
    document.add_page_break()
    return document


def widths() -> Document:
    document = sheet("Automatic widths")
    rows = [["No.", "Question", "Marks"], ["1", prose(40, 1), "2"], ["2", prose(8, 2), "10"]]
    table(document, rows)
    for share in (2500, 5000):
        document.add_paragraph(f"{share // 50}% wide")
        made = table(document, rows)
        width = made._tbl.tblPr.find("{*}tblW")
        made._tbl.tblPr.replace(width, xml(f'<w:tblW w:type="pct" w:w="{share}"/>'))
    document.add_paragraph("Widths on the cells alone")
    made = table(document, rows)
    for row in made.rows:
        for cell, millimetres in zip(row.cells, (20, 110, 40)):
            cell.width = Mm(millimetres)
    document.add_paragraph("Indented, with wide cell margins")
    made = table(document, rows)
    set_widths(made, [25, 90, 30])
    made._tbl.tblPr.find("{*}tblLayout").addprevious(xml('<w:tblInd w:w="720" w:type="dxa"/>'))
    margins = "".join(f'<w:{side} w:w="200" w:type="dxa"/>' for side in ("top", "left", "bottom", "right"))
    made._tbl.tblPr.find("{*}tblLayout").addnext(xml(f"<w:tblCellMar>{margins}</w:tblCellMar>"))
    return document


def long_table() -> Document:
    document = sheet("Rows that run on")
    rows = [["No.", "Clue"], *([str(row), prose(6 + 25 * (row % 3), row)] for row in range(1, 41))]
    made = table(document, [*rows, ["Last", "\n".join(prose(7, line) for line in range(80))]])
    set_widths(made, [20, 150])
    made.rows[0]._tr.get_or_add_trPr().append(xml("<w:tblHeader/>"))
    for row in made.rows[1:30]:
        row._tr.get_or_add_trPr().append(xml("<w:cantSplit/>"))
    document.add_paragraph("The end.")
    return document


def pictures() -> Document:
    document = sheet("Pictures")
    document.add_picture(picture("teal"), width=Mm(50))
    line = document.add_paragraph("Count ")
    line.add_run().add_picture(picture("orange", "JPEG"), width=Mm(15))
    line.add_run(" and ").add_picture(picture("purple", "GIF"), width=Mm(25))
    made = table(document, [["", "A badge"]])
    made.cell(0, 0).paragraphs[0].add_run().add_picture(picture("green"), width=Mm(30))
    floating(document.add_paragraph(prose(110, 1)), "red", "margin right", "paragraph 0", "Square")
    table(document, SCORE)
    document.add_page_break()
    floating(document.add_paragraph(prose(90, 2)), "blue", "column 0", "paragraph 5", "Square")
    floating(document.add_paragraph(prose(60, 3)), "brown", "page center", "paragraph 12", "TopAndBottom")
    floating(document.add_paragraph(prose(10, 4)), "gold", "page 150", "page 240", "None")
    table(document, SCORE)
    return document


def running() -> Document:
    document = sheet("Headers and footers")
    document.settings.odd_and_even_pages_header_footer = True
    section = document.sections[0]
    section.different_first_page_header_footer = True
    section.first_page_header.paragraphs[0].add_run().add_picture(picture("navy"), width=Mm(40))
    section.first_page_footer.paragraphs[0].text = "First page"
    section.header.paragraphs[0].text = "Odd\tYear 3"
    floating(section.header.paragraphs[0], "navy", "margin right", "paragraph 0", "Square")
    head = section.even_page_header.add_table(1, 2, Mm(170))
    head.style = document.styles["Table Grid"]
    head.cell(0, 0).text, head.cell(0, 1).text = "Even", "Name:\nDate:"
    for footer in (section.footer, section.even_page_footer):
        line = footer.paragraphs[0]
        line.alignment = WD_ALIGN_PARAGRAPH.CENTER
        line.add_run("Page ")
        field(line, "PAGE")
        line.add_run(" of ")
        field(line, "NUMPAGES \\* MERGEFORMAT")
    for page in range(4):
        document.add_paragraph(prose(80, page)).paragraph_format.page_break_before = page > 0
        table(document, SCORE)
    return document


def sections() -> Document:
    document = sheet("Sections")
    first = document.sections[0]
    field(first.footer.paragraphs[0], "PAGE")
    first._sectPr.find("{*}pgMar").addnext(xml('<w:pgNumType w:fmt="lowerRoman"/>'))
    table(document, SCORE)
    for seed, (width, height, margin) in enumerate([(297, 210, 30), (148, 210, 12), (216, 279, 40)]):
        section = document.add_section(WD_SECTION.NEW_PAGE)
        section.orientation = WD_ORIENT.LANDSCAPE if width > height else WD_ORIENT.PORTRAIT
        section.page_width, section.page_height = Mm(width), Mm(height)
        section.left_margin = section.right_margin = section.top_margin = Mm(margin)
        start = ' w:start="1"' if seed == 0 else ""
        section._sectPr.replace(
            section._sectPr.find("{*}pgNumType"), xml(f'<w:pgNumType w:fmt="decimal"{start}/>')
        )
        section.header.is_linked_to_previous = False
        section.header.paragraphs[0].text = f"Paper of {width} by {height}"
        document.add_paragraph(prose(120, seed))
        table(document, SCORE)
        document.add_paragraph("Go on.")
    document.add_section(WD_SECTION.CONTINUOUS)
    document.add_paragraph(prose(40, 5))
    return document


def links() -> Document:
    document = sheet("Links")
    line = document.add_paragraph("Try ")
    link(line, "more puzzles", "https://example.org/puzzles?level=3")
    line.add_run(" at home.")
    line = document.add_paragraph()
    link(line, "The answers", "#answers")
    line.add_run(" are on page ")
    field(line, "PAGEREF answers \\h")
    control = "<w:sdt><w:sdtPr/><w:sdtContent><w:r><w:t>in a control</w:t></w:r></w:sdtContent></w:sdt>"
    document.add_paragraph("Text ")._p.append(xml(control))
    table(document, SCORE)
    document.add_page_break()
    bookmark(document.add_heading("Answers", 1), "answers", 1)
    table(document, SCORE)
    return document


def changes() -> Document:
    """LibreOffice prints deleted text struck through unless the view hides the changes."""
    document = sheet("Tracked changes")
    document.settings.element.insert(1, xml('<w:revisionView w:insDel="0" w:formatting="0"/>'))
    line = document.add_paragraph("Solve ")._p
    line.append(xml('<w:del w:id="1" w:author="Teacher"><w:r><w:delText>three</w:delText></w:r></w:del>'))
    line.append(xml('<w:ins w:id="2" w:author="Teacher"><w:r><w:t>five</w:t></w:r></w:ins>'))
    line.append(xml('<w:r><w:t xml:space="preserve"> puzzles.</w:t></w:r>'))
    table(document, SCORE)
    return document


def boxes() -> Document:
    """Text boxes in the header and the body, and a list of questions in two columns."""
    document = sheet("Boxes and columns")
    text_box(document.sections[0].header.paragraphs[0], "Name", "None", left=Mm(110))
    text_box(document.add_paragraph("Use the word bank."), prose(5, 1), "TopAndBottom", left=Mm(10))
    text_box(document.add_paragraph(prose(70, 2)), prose(4, 3), "Square", left=Mm(0))
    document.add_section(WD_SECTION.CONTINUOUS)
    for seed in range(6):
        document.add_paragraph(prose(4, seed), "List Number")
    document.add_section(WD_SECTION.CONTINUOUS)
    document.sections[1]._sectPr.xpath("w:cols")[0].set(qn("w:num"), "2")
    table(document, SCORE)
    return document


WORKSHEETS: list[Callable[[], Document]] = [
    *(styles, paragraphs, tabs, story, lists, table_styles, grid, merged, widths, long_table),
    *(pictures, running, sections, links, changes, boxes),
]


def edit(book: str, edited: str) -> None:
    """What a teacher does to one of our books."""
    document = docx.Document(book)
    note = document.paragraphs[1].insert_paragraph_before("Bring this back on Friday. ")
    note.add_run().add_picture(picture("navy"), width=Mm(30))
    document.sections[0].header.paragraphs[0].text = "Oakfield School"
    document.save(edited)


def main() -> None:
    if len(sys.argv) == 3:
        edit(sys.argv[1], sys.argv[2])
        return
    for make in WORKSHEETS:
        make().save(str(Path(sys.argv[1]) / f"{make.__name__}.docx"))


if __name__ == "__main__":
    main()
