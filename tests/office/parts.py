"""What worksheets are made of and python-docx has no call for."""

import io
import random

import docx
from docx.document import Document
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.oxml.xmlchemy import BaseOxmlElement
from docx.shared import Mm
from docx.table import Table, _Cell
from docx.text.paragraph import Paragraph
from PIL import Image, ImageDraw

VOCABULARY = (
    "the a of and in every row column box holds each number once only look for empty cell where "
    "one digit fits then write it down pencil carefully check your answer before turning page "
    "puzzle frog rabbit elephant counts apples seven twelve together neighbouring diagonal"
)


def prose(words: int, seed: int) -> str:
    chosen = random.Random(seed).choices(VOCABULARY.split(), k=words)
    return " ".join(chosen).capitalize() + "."


def sheet(title: str) -> Document:
    """An A4 document that starts with a heading."""
    document = docx.Document()
    # For Cambria we use Word's measures and LibreOffice Caladea's, which differ.
    theme = document.part.part_related_by(RELATIONSHIP_TYPE.THEME)
    theme._blob = theme.blob.replace(b'"Cambria"', b'"Caladea"')
    section = document.sections[0]
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = Mm(20)
    document.add_heading(title, 1)
    return document


def xml(text: str) -> BaseOxmlElement:
    """An element, with the usual prefixes declared."""
    return parse_xml(f"<w:holder {nsdecls('w', 'r', 'wp', 'a')}>{text}</w:holder>")[0]


def picture(colour: str, encoding: str = "PNG") -> io.BytesIO:
    """A lopsided badge, so that a flip or a turn shows."""
    image = Image.new("RGB", (300, 200), colour)
    pen = ImageDraw.Draw(image)
    pen.ellipse((20, 20, 120, 120), fill="white")
    pen.polygon([(150, 180), (280, 180), (280, 60)], fill="black")
    data = io.BytesIO()
    image.save(data, encoding)
    data.seek(0)
    return data


def floating(paragraph: Paragraph, colour: str, across: str, down: str, wrap: str) -> None:
    """Anchors a picture. `across` and `down` are a base, then millimetres or an alignment."""
    inline = paragraph.add_run().add_picture(picture(colour), width=Mm(45))._inline
    positions = ""
    for axis, place in (("H", across), ("V", down)):
        base, offset = place.split()
        tag, value = ("align", offset) if offset.isalpha() else ("posOffset", str(Mm(int(offset))))
        positions += (
            f'<wp:position{axis} relativeFrom="{base}"><wp:{tag}>{value}</wp:{tag}></wp:position{axis}>'
        )
    anchor = xml(
        '<wp:anchor distT="0" distB="0" distL="114300" distR="114300" simplePos="0" relativeHeight="1" '
        'behindDoc="0" locked="0" layoutInCell="1" allowOverlap="1">'
        f'<wp:simplePos x="0" y="0"/>{positions}</wp:anchor>'
    )
    extent, *rest = list(inline)
    sides = ' wrapText="bothSides"' if wrap == "Square" else ""
    anchor.extend([extent, xml(f"<wp:wrap{wrap}{sides}/>"), *rest])
    inline.getparent().replace(inline, anchor)


def field(paragraph: Paragraph, instruction: str) -> None:
    """A field whose saved result is stale."""
    for content in (
        '<w:fldChar w:fldCharType="begin"/>',
        f'<w:instrText xml:space="preserve"> {instruction} </w:instrText>',
        '<w:fldChar w:fldCharType="separate"/>',
        "<w:t>99</w:t>",
        '<w:fldChar w:fldCharType="end"/>',
    ):
        paragraph._p.append(xml(f"<w:r>{content}</w:r>"))


def bookmark(paragraph: Paragraph, name: str, number: int) -> None:
    paragraph._p.append(xml(f'<w:bookmarkStart w:id="{number}" w:name="{name}"/>'))
    paragraph._p.append(xml(f'<w:bookmarkEnd w:id="{number}"/>'))


def link(paragraph: Paragraph, text: str, target: str) -> None:
    """A link to an address, or to a bookmark if `target` starts with #."""
    if target.startswith("#"):
        attribute = f'w:anchor="{target[1:]}"'
    else:
        kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/hyperlink"
        attribute = f'r:id="{paragraph.part.relate_to(target, kind, is_external=True)}"'
    run = f'<w:r><w:rPr><w:color w:val="0563C1"/></w:rPr><w:t>{text}</w:t></w:r>'
    paragraph._p.append(xml(f"<w:hyperlink {attribute}>{run}</w:hyperlink>"))


def shade(cell: _Cell, fill: str) -> None:
    cell._tc.get_or_add_tcPr().append(xml(f'<w:shd w:val="clear" w:color="auto" w:fill="{fill}"/>'))


def borders(holder: str, style: str, **eighths: int) -> BaseOxmlElement:
    space = 4 if holder == "pBdr" else 0
    sides = (
        f'<w:{side} w:val="{style}" w:sz="{size}" w:space="{space}" w:color="000000"/>'
        for side, size in eighths.items()
    )
    return xml(f"<w:{holder}>{''.join(sides)}</w:{holder}>")


def table(document: Document, rows: list[list[str]], style: str = "Table Grid") -> Table:
    made = document.add_table(len(rows), len(rows[0]), style)
    for row, texts in zip(made.rows, rows):
        for cell, text in zip(row.cells, texts):
            cell.text = text
    return made


def set_widths(made: Table, millimetres: list[int]) -> None:
    made.autofit = False
    for column, width in zip(made.columns, millimetres):
        column.width = Mm(width)
        for cell in column.cells:
            cell.width = Mm(width)


def text_box(paragraph: Paragraph, text: str, wrap: str, left: int) -> None:
    """Anchors a box of 60 by 15 mm to the top of a paragraph."""
    shapes = "http://schemas.microsoft.com/office/word/2010/wordprocessingShape"
    size = 'cx="2160000" cy="540000"'
    sides = 'wrapText="bothSides"' if wrap == "Square" else ""
    run = f"""<w:r><w:drawing><wp:anchor distT="0" distB="0" distL="114300" distR="114300" simplePos="0"
        relativeHeight="5" behindDoc="0" locked="0" layoutInCell="1" allowOverlap="1">
        <wp:simplePos x="0" y="0"/>
        <wp:positionH relativeFrom="column"><wp:posOffset>{left}</wp:posOffset></wp:positionH>
        <wp:positionV relativeFrom="paragraph"><wp:posOffset>0</wp:posOffset></wp:positionV>
        <wp:extent {size}/><wp:wrap{wrap} {sides}/><wp:docPr id="{left + 1}" name="Box"/>
        <a:graphic><a:graphicData uri="{shapes}"><wps:wsp xmlns:wps="{shapes}"><wps:cNvSpPr txBox="1"/>
        <wps:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm>
        <a:prstGeom prst="rect"><a:avLst/></a:prstGeom><a:noFill/>
        <a:ln w="9525"><a:solidFill><a:srgbClr val="000000"/></a:solidFill></a:ln></wps:spPr>
        <wps:txbx><w:txbxContent><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:txbxContent></wps:txbx>
        <wps:bodyPr/></wps:wsp></a:graphicData></a:graphic></wp:anchor></w:drawing></w:r>"""
    paragraph._p.append(xml(run))
