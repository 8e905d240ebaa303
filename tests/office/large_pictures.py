"""Saves the named pictures: as large as fit in 1 GB, or larger."""

import io
import struct
import sys
import zipfile
from pathlib import Path

import docx
from PIL import Image

# The sides of squares just within 120 and 90 megapixels.
LARGEST, HEAVY = 10950, 9480
# A side that a file has in no other place.
SMALL = 333

WHOLE = {
    "a-rgba.png": ("RGBA", LARGEST, {"compress_level": 1}),
    "b-progressive.jpg": ("RGB", LARGEST, {"progressive": True, "subsampling": 0}),
    "c-progressive-cmyk.jpg": ("CMYK", HEAVY, {"progressive": True}),
    "d-lossy-alpha.webp": ("RGBA", LARGEST, {"method": 0, "quality": 0}),
    "past-cmyk.jpg": ("CMYK", LARGEST, {"progressive": True}),
}


def plain(mode, side, shade):
    picture = Image.new(mode, (side, side), (200, shade, 20, 255)[: len(mode)])
    picture.paste(0, (0, 0, 100, 100))
    return picture


def tiff_with_a_larger_header():
    file = io.BytesIO()
    plain("RGBA", SMALL, 0).save(file, "TIFF")
    return file.getvalue().replace(struct.pack("<I", SMALL), struct.pack("<I", LARGEST))


def docx_with_a_heavy_png(name):
    """The picture is padded to the size of a photograph's file, and stored as that would be."""
    picture, file = io.BytesIO(), io.BytesIO()
    plain("RGBA", LARGEST, 0).save(picture, "PNG", compress_level=1)
    document = docx.Document()
    document.add_picture(io.BytesIO(picture.getvalue() + bytes(200_000_000)), width=docx.shared.Inches(5))
    document.save(file)
    with zipfile.ZipFile(file) as packed, zipfile.ZipFile(name, "w") as stored:
        for part in packed.namelist():
            stored.writestr(part, packed.read(part))


def main(names):
    for index, name in enumerate(names):
        if name in WHOLE:
            mode, side, options = WHOLE[name]
            plain(mode, side, 50 * index).save(name, **options)
        elif name.endswith(".docx"):
            docx_with_a_heavy_png(name)
        else:
            Path(name).write_bytes(tiff_with_a_larger_header())


if __name__ == "__main__":
    main(sys.argv[1:])
