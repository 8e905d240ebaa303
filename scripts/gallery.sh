#!/usr/bin/env bash
# Regenerates the pictures in docs/images from real books. Needs pdftoppm, ImageMagick, pngquant
# and a Japanese font (Debian: poppler-utils, imagemagick, pngquant, fonts-noto-cjk).
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --locked
root=$PWD
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
mkdir -p docs/images
cd "$work"

# book NAME FLAG...
book() {
  "${CARGO_TARGET_DIR:-$root/target}/release/puzzlebook" --quiet --seed 42 -o "$1.pdf" "${@:2}"
}

# show NAME BOOK:PAGE... puts pages side by side. Drawn large and then shrunk, lines keep their weights.
show() {
  local pages=() page
  for page in "${@:2}"; do
    pdftoppm -r 200 -f "${page#*:}" -l "${page#*:}" -singlefile -png "${page%:*}.pdf" "page-$page"
    pages+=("./page-$page.png")
  done
  montage "${pages[@]}" -resize x520 -bordercolor "#bbbbbb" -border 1 -background none -tile x1 -geometry +6+2 png:- |
    pngquant --nofs --strip 128 - >"$root/docs/images/$1.png"
}

book book --level 5..8 --count 10
show book book:1 book:2 book:22 book:46

for template in large-print booklet kdp-6x9 activity; do
  book "$template" --template "$template"
done
show large-print large-print:1 large-print:2 large-print:22
show booklet booklet:1 booklet:3
show kdp-6x9 kdp-6x9:1 kdp-6x9:4 kdp-6x9:5 kdp-6x9:156
show activity activity:1 activity:3 activity:12 activity:27

for ink in colour grey outline; do
  book "$ink" --template worksheet --ink "$ink"
done
show worksheets colour:1 grey:1 outline:1

book tiles --template worksheet --level 5 --tiles
book more-tiles --template worksheet --level 8 --tiles --ink outline
show tiles tiles:1 more-tiles:1

printf 'Name,Level\nZoë Nguyễn,2\nSam Hill,4\nIşık Demir,6\n' >class.csv
book class --template worksheet --names class.csv --hide levels --answers-per-page 4
show class class:1 class:3 class:4

mkdir pets
for pet in cat:wheat dog:lightblue rabbit:palegreen turtle:pink; do
  convert "$root/themes/animals/${pet%:*}.png" -background "${pet#*:}" -gravity center -extent 1150x860 "pets/${pet%:*}.jpg"
done
book pets --template worksheet --pictures pets
book sketches --template worksheet --pictures pets --ink outline
show pictures pets:1 sketches:1

for language in es tg ja; do
  book "$language" --template worksheet --lang "$language"
done
show languages es:1 tg:1 ja:1
