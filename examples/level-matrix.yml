# One DOCX file for each level, built side by side, then merged into one PDF. Copy this to
# .github/workflows/, and set the repository variable PUZZLEBOOK_REPOSITORY to puzzlebook's
# OWNER/NAME on GitHub. It downloads the latest release, or the tag in PUZZLEBOOK_VERSION.
name: Levels

on: workflow_dispatch

permissions:
  contents: read

env:
  GH_TOKEN: ${{ github.token }}
  REPOSITORY: ${{ vars.PUZZLEBOOK_REPOSITORY }}
  VERSION: ${{ vars.PUZZLEBOOK_VERSION }}

jobs:
  level:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        level: [5, 6, 7, 8]
    steps:
      - name: Download puzzlebook
        run: |
          gh release download ${VERSION:+"$VERSION"} --repo "$REPOSITORY" --pattern '*-x86_64-unknown-linux-gnu.tar.gz' --output - |
            tar xz --strip-components 1 --directory "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - run: puzzlebook --level ${{ matrix.level }} --count 10 --first-number ${{ matrix.level }}01 --seed ${{ github.run_id }} --strict -o level_${{ matrix.level }}.docx
      - uses: actions/upload-artifact@v7
        with:
          name: level-${{ matrix.level }}
          path: level_${{ matrix.level }}.docx

  merge:
    needs: level
    runs-on: ubuntu-latest
    steps:
      - name: Download puzzlebook
        run: |
          gh release download ${VERSION:+"$VERSION"} --repo "$REPOSITORY" --pattern '*-x86_64-unknown-linux-gnu.tar.gz' --output - |
            tar xz --strip-components 1 --directory "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: puzzlebook merge level_5.docx level_6.docx level_7.docx level_8.docx --strict -o book.pdf
      - uses: actions/upload-artifact@v7
        with:
          name: book
          path: book.pdf
