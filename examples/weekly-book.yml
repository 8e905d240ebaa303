# A new book every Monday, from a template and the week's number. Copy this to
# .github/workflows/, and set the repository variable PUZZLEBOOK_GIT to puzzlebook's git address.
name: Weekly book

on:
  schedule:
    - cron: "0 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  book:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked --git "$PUZZLEBOOK_GIT" puzzlebook
        env:
          PUZZLEBOOK_GIT: ${{ vars.PUZZLEBOOK_GIT }}
      - run: puzzlebook --template weekly.toml --seed "$(date -u +%G-W%V)" --strict -o weekly.pdf -o weekly.json
      - uses: actions/upload-artifact@v4
        with:
          name: weekly-book
          path: |
            weekly.pdf
            weekly.json
