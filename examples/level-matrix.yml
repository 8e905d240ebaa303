# One DOCX file for each level, built side by side, then merged into one PDF. Copy this to
# .github/workflows/, and set the repository variable PUZZLEBOOK_GIT to puzzlebook's git address.
name: Levels

on: workflow_dispatch

permissions:
  contents: read

env:
  PUZZLEBOOK_GIT: ${{ vars.PUZZLEBOOK_GIT }}

jobs:
  level:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        level: [5, 6, 7, 8]
    steps:
      - run: cargo install --locked --git "$PUZZLEBOOK_GIT" puzzlebook
      - run: puzzlebook --level ${{ matrix.level }} --count 10 --first-number ${{ matrix.level }}01 --seed ${{ github.run_id }} --strict -o level_${{ matrix.level }}.docx
      - uses: actions/upload-artifact@v4
        with:
          name: level-${{ matrix.level }}
          path: level_${{ matrix.level }}.docx

  merge:
    needs: level
    runs-on: ubuntu-latest
    steps:
      - run: cargo install --locked --git "$PUZZLEBOOK_GIT" puzzlebook
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: puzzlebook merge level_5.docx level_6.docx level_7.docx level_8.docx --strict -o book.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: book
          path: book.pdf
