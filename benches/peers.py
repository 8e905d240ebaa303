#!/usr/bin/env python3
"""Times puzzlebook beside its peers and at scale, and prints the tables of docs/figures.md.

Needs Linux, Debian's qqwing, sgt-puzzles, ghostscript, libreoffice-writer and time, and Python's
python-docx, pypdf and pillow. Most figures are the median of several whole processes.
"""

import argparse
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
HEADLINE = "--level 5..8 --count 10"
WORDS = "--words " + (ROOT / "benches/twenty-words.txt").read_text().strip()
# Each kind at its largest size, and at a high level where the grid or the list grows with that.
# Dot-to-dots and nonograms are left out: a book has each of their pictures only once.
LARGE_BOOKS = {
    "animal:9": 1,
    "sudoku:16": 1,
    "diagonal:9": 1,
    "jigsaw:9": 1,
    "killer:9": 1,
    "calcudoku:9": 1,
    "futoshiki:9": 2,
    "pyramid": 10,
    "maze": 10,
    "round-maze": 10,
    "tictactoe": 7,
    "snake": 4,
    "wordsearch": 10,
    "crossword": 4,
    "scramble": 4,
    "quick-crossword:13": 10,
    "mosaic:15": 10,
    "riddle": 10,
    "matching": 10,
    "bingo:5": 10,
}
# The built-in lists would run out.
OF_WORDS = {"wordsearch", "crossword", "scramble"}


@dataclass
class Cost:
    seconds: float
    megabytes: float


def measure(*commands: str) -> Cost:
    """The median time of the commands, which should be alike, and their highest memory."""
    times, peaks = [], []
    for command in commands:
        start = time.perf_counter()
        subprocess.run(
            ["time", "-f", "%M", "-o", "peak", "sh", "-c", command],
            check=True,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        times.append(time.perf_counter() - start)
        peaks.append(int(Path("peak").read_text()) / 1024)
    return Cost(statistics.median(times), max(peaks))


def ours(flags: str, runs: int) -> Cost:
    """Another seed each time, since seeds differ in the work that they make."""
    return measure(*(f"exec puzzlebook -q {flags} --seed {seed}" for seed in range(runs)))


def duration(seconds: float) -> str:
    return f"{seconds * 1000:.0f} ms" if seconds < 1 else f"{seconds:.1f} s"


def race(work: str, own: Cost, peer: str, other: Cost) -> None:
    ratio = other.seconds / own.seconds
    print(f"| {work} | {duration(own.seconds)} | {peer} | {duration(other.seconds)} | {ratio:.0f}× |")


def rates(work: str, own: float, peer: str, other: float) -> None:
    print(f"| {work} | {own:,.0f}/s | {peer} | {other:,.0f}/s | {own / other:.1f}× |")


def books(_files: list[Path]) -> None:
    ours(f"{HEADLINE} -o book.json -o book.docx", 1)
    route = shlex.join(
        [sys.executable, str(ROOT / "benches/office_route.py"), "book.json", str(ROOT / "animal_images")]
    )
    peer = measure(*[route] * 3)
    race("The headline book", ours(f"{HEADLINE} -o a.pdf", 31), "python-docx, LibreOffice, pypdf", peer)
    flags = "--kind sudoku --level 4 --count 80 --per-page 4 --answers-per-page 4 -o a.pdf"
    peer = measure(*["sgt-solo --generate 80 --print 2x2 --with-solutions 3x3db | ps2pdf - b.pdf"] * 7)
    race("80 level-4 9×9s with answers, four a page", ours(flags, 31), "sgt-solo, ps2pdf", peer)
    own = measure(*["exec puzzlebook convert book.docx -o a.pdf"] * 11)
    peer = measure(*["soffice --headless --convert-to pdf book.docx"] * 3)
    race("Converting the headline DOCX", own, "LibreOffice", peer)


def generating(_files: list[Path]) -> None:
    for level, preset in [(6, "3x3di"), (7, "3x3da"), (9, "3x3de")]:
        own = ours(f"--kind sudoku --level {level} --count 1000 --jobs 1 -o a.txt", 3)
        peer = measure(*[f"sgt-solo --generate 60 {preset}"] * 3)
        work = f"Making level {level}, one thread"
        rates(work, 1000 / own.seconds, f"sgt-solo `{preset}`", 60 / peer.seconds)


def solving(files: list[Path]) -> None:
    harness = ROOT / "benches/peer-solver"
    for file in files:
        # Repeated, so that starting the process does not count for much.
        lines = file.read_text().split()
        many = lines * (200_000 // len(lines))
        Path("many.txt").write_text("\n".join(many) + "\n")
        run = ["cargo", "run", "--quiet", "--release", "--example", "peer", "--", str(file)]
        own_rates, peer_rates = [], []
        # Taking turns shares out the machine's slow spells.
        for _ in range(9):
            own_rates.append(len(many) / measure("exec puzzlebook solve --jobs 1 many.txt").seconds)
            said = subprocess.run(run, cwd=harness, check=True, capture_output=True, text=True).stdout
            peer_rates.append(float(said.split()[0]))
        work, own = f"Solving `{file.name}`, one thread", statistics.median(own_rates)
        rates(work, own, "the `sudoku` crate", statistics.median(peer_rates))
        qqwing = measure(f"qqwing --solve --count-solutions --one-line < {shlex.quote(str(file))}")
        rates(work, own, "qqwing", len(lines) / qqwing.seconds)


def scale(_files: list[Path]) -> None:
    def row(work: str, cost: Cost) -> None:
        print(f"| {work} | {duration(cost.seconds)} | {cost.megabytes:.0f} MB |")

    print("\n| Work | Time | Memory |\n|---|---|---|")
    row("The headline book as DOCX", ours(f"{HEADLINE} -o a.docx", 5))
    row("`--template kdp-6x9`", ours("--template kdp-6x9 -o a.pdf", 5))
    row("The same with its cover", ours("--template kdp-6x9 -o a.pdf --print-cover c.pdf", 5))
    row("A book of 200 word searches", ours("--kind wordsearch --level 8 --count 200 -o a.pdf", 5))
    Path("class.txt").write_text("\n".join(f"Pupil {number}" for number in range(30)))
    Path("pets").mkdir()
    for number in range(4):
        # Noise is the hardest picture to decode and to compress.
        noise = [Image.effect_noise((4000, 3000), 30 + number) for _ in range(3)]
        Image.merge("RGB", noise).save(f"pets/{number}.jpg", quality=90)
    flags = "--template worksheet --names class.txt --pictures pets -o a.pdf"
    row("A class of 30, with four 12-megapixel photos", ours(flags, 3))
    for extension, totals in [("pdf", [1000, 10_000, 100_000]), ("docx", [1000, 10_000])]:
        for total in totals:
            cost = ours(f"--level 5..8 --total {total} -o {total}.{extension}", 1 if total > 10_000 else 3)
            row(f"{total:,} puzzles of levels 5 to 8, as {extension.upper()}", cost)
    for pages in [500, 5000]:
        ours(f"--kind sudoku --level 3 --count {pages} --no-answers --no-contents -o half.pdf", 1)
        ours(f"--kind sudoku --level 4 --count {pages} --no-answers --no-contents -o other.pdf", 1)
        row(f"Merging {pages:,} pages", measure(*["exec puzzlebook merge half.pdf other.pdf -o a.pdf"] * 3))
    ours("--kind sudoku --level 1..10 --count 1000 -o mixed.txt", 1)
    for count in [100_000, 1_000_000]:
        Path("many.txt").write_text(Path("mixed.txt").read_text() * (count // 10_000))
        for command in ["solve", "grade"]:
            cost = measure(f"exec puzzlebook {command} many.txt")
            row(f"`{command}` on {count:,} puzzles of all levels", cost)


def kinds(_files: list[Path]) -> None:
    print("\n| Kind | Level | 1,000 | 10,000 | Memory for 10,000 |\n|---|---|---|---|---|")
    for kind, level in LARGE_BOOKS.items():
        flags = f"--kind {kind} --level {level} {WORDS if kind in OF_WORDS else ''} -o a.pdf"
        small, large = (ours(f"{flags} --count {count}", 1) for count in [1000, 10_000])
        times = f"{duration(small.seconds)} | {duration(large.seconds)}"
        print(f"| `{kind}` | {level} | {times} | {large.megabytes:.0f} MB |", flush=True)


def slowest(_files: list[Path]) -> None:
    books = {
        "Sudokus of levels 5 to 8": "--level 5..8",
        "Mazes of level 10": "--kind maze --level 10",
        "Crosswords of twenty words": f"--kind crossword --level 4 {WORDS}",
    }
    # Taking turns shares out the machine's slow spells.
    turns = [[ours(f"{flags} --total 1000 -o a.pdf", 1).seconds for flags in books.values()] for _ in range(5)]
    medians = [statistics.median(times) for times in zip(*turns)]
    print("\n| A book of 1,000 | Time | Ratio |\n|---|---|---|")
    for book, seconds in zip(books, medians):
        print(f"| {book} | {duration(seconds)} | {seconds / medians[0]:.1f}× |")


PARTS: dict[str, Callable[[list[Path]], None]] = {
    part.__name__: part for part in [books, generating, solving, scale, kinds, slowest]
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="9×9 puzzles to solve, one a line")
    parser.add_argument("--only", choices=PARTS, help="run just this part")
    arguments = parser.parse_args()
    files = [file.resolve() for file in arguments.files]
    subprocess.run(["cargo", "build", "--quiet", "--release", "--locked"], cwd=ROOT, check=True)
    target = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
    os.environ["PATH"] = f"{target / 'release'}:{os.environ['PATH']}:/usr/games"
    print("| Work | puzzlebook | Peer | Its figure | Ratio |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, part in PARTS.items():
            if arguments.only in (None, name):
                part(files)
                sys.stdout.flush()


if __name__ == "__main__":
    main()
