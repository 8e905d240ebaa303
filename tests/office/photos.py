"""Saves one picture into a folder in the ways that cameras and editors do.

Seen upright, it is twice as wide as tall: red and green above, blue and nothing below.
"""

import sys
from pathlib import Path

from PIL import ExifTags, Image

Turn = Image.Transpose

# What each Exif orientation says was done to the upright picture.
STORED = {
    2: Turn.FLIP_LEFT_RIGHT,
    3: Turn.ROTATE_180,
    4: Turn.FLIP_TOP_BOTTOM,
    5: Turn.TRANSPOSE,
    6: Turn.ROTATE_90,
    7: Turn.TRANSVERSE,
    8: Turn.ROTATE_270,
}


def scene(mode, nothing):
    picture = Image.new(mode, (800, 400), nothing)
    for colour, (left, top) in {"#f00": (0, 0), "#0f0": (400, 0), "#00f": (0, 200)}.items():
        picture.paste(colour, (left, top, left + 400, top + 200))
    return picture


def main(folder):
    opaque, clear = scene("RGB", "white"), scene("RGBA", (0, 0, 0, 0))
    for orientation, turn in STORED.items():
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = orientation
        for extension in ["jpg", "png", "webp"]:
            opaque.transpose(turn).save(folder / f"orientation-{orientation}.{extension}", exif=exif)
    opaque.convert("CMYK").save(folder / "cmyk.jpg")
    opaque.convert("CMYK").save(folder / "cmyk-progressive.jpg", progressive=True)
    opaque.convert("P").save(folder / "palette.bmp")
    for extension in ["png", "webp", "gif"]:
        clear.save(folder / f"transparent.{extension}")
    later = {"save_all": True, "append_images": [Image.new("RGBA", clear.size, "black")]}
    clear.save(folder / "animated.webp", **later)
    clear.save(folder / "animated-lossless.webp", lossless=True, **later)
    # Past the size from which a JPEG is shrunk as it is decoded.
    large = opaque.resize((7400, 3700), Image.Resampling.NEAREST)
    exif[ExifTags.Base.Orientation] = 6
    large.transpose(STORED[6]).save(folder / "large-turned.jpg", exif=exif)
    large.convert("CMYK").save(folder / "large-cmyk-progressive.jpg", progressive=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
