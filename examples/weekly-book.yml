# A new book every Monday, from a template and the week's number. Copy this to
# .github/workflows/, and set the repository variable PUZZLEBOOK_REPOSITORY to puzzlebook's
# OWNER/NAME on GitHub. It downloads the latest release, or the tag in PUZZLEBOOK_VERSION.
name: Weekly book

on:
  schedule:
    - cron: "0 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

env:
  GH_TOKEN: ${{ github.token }}
  REPOSITORY: ${{ vars.PUZZLEBOOK_REPOSITORY }}
  VERSION: ${{ vars.PUZZLEBOOK_VERSION }}

jobs:
  book:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Download puzzlebook
        run: |
          gh release download ${VERSION:+"$VERSION"} --repo "$REPOSITORY" --pattern '*-x86_64-unknown-linux-gnu.tar.gz' --output - |
            tar xz --strip-components 1 --directory "$RUNNER_TEMP"
          echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - run: puzzlebook --template weekly.toml --seed "$(date -u +%G-W%V)" --strict -o weekly.pdf -o weekly.json
      - uses: actions/upload-artifact@v7
        with:
          name: weekly-book
          path: |
            weekly.pdf
            weekly.json
