"""Saves the named pictures: as large as fit in 1 GB, or with a header that promises a larger one."""

import io
import struct
import sys
from pathlib import Path

from PIL import Image

# The sides of squares just within 120 and 60 megapixels.
LARGEST, HEAVY = 10950, 7740
# A side that a file has in no other place.
SMALL = 333

WHOLE = {
    "a-rgba.png": ("RGBA", LARGEST, {"compress_level": 1}),
    "b-progressive.jpg": ("RGB", LARGEST, {"progressive": True}),
    "c-progressive-cmyk.jpg": ("CMYK", HEAVY, {"progressive": True}),
    "d-lossy-alpha.webp": ("RGBA", HEAVY, {"method": 0, "quality": 0}),
    "full-colour.jpg": ("RGB", LARGEST, {"progressive": True, "subsampling": 0}),
}
# With how each format writes a side.
HEADERS = {
    "past-alpha.webp": ("WEBP", "RGBA", {}, lambda side: (side - 1).to_bytes(3, "little")),
    "past-animated.webp": (
        "WEBP",
        "RGBA",
        {"save_all": True, "append_images": [Image.new("RGBA", (SMALL, SMALL))]},
        lambda side: (side - 1).to_bytes(3, "little"),
    ),
    "past.tiff": ("TIFF", "RGBA", {}, lambda side: struct.pack("<I", side)),
}


def plain(mode, side, shade):
    picture = Image.new(mode, (side, side), (200, shade, 20, 255)[: len(mode)])
    picture.paste(0, (0, 0, 100, 100))
    return picture


def main(names):
    for index, name in enumerate(names):
        if name in WHOLE:
            mode, side, options = WHOLE[name]
            plain(mode, side, 50 * index).save(name, **options)
        else:
            form, mode, options, written = HEADERS[name]
            file = io.BytesIO()
            plain(mode, SMALL, 0).save(file, form, **options)
            Path(name).write_bytes(file.getvalue().replace(written(SMALL), written(LARGEST)))


if __name__ == "__main__":
    main(sys.argv[1:])
