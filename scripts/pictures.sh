#!/usr/bin/env bash
# Regenerates the compiled-in PNGs from their SVG sources. Needs rsvg-convert and pngquant
# (Debian: librsvg2-bin, pngquant).
#
# The PNGs are indexed and undithered: a book recolours a picture, and flattens it onto its
# background, by changing the palette alone. 768 pixels give 300 dpi up to 65 mm.
set -euo pipefail
cd "$(dirname "$0")/.."
shopt -s nullglob
for svg in themes/*/*.svg pieces/*.svg; do
  rsvg-convert --width 768 --height 768 "$svg" | pngquant --nofs --strip --speed 1 32 - >"${svg%.svg}.png"
done
