# Builds the program for each system and the web page, attaches them to the release of a tag such as
# v1.0.0, and publishes the page to GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      NAME: puzzlebook-${{ github.ref_name }}-${{ matrix.target }}
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      # With its C runtime inside, a download starts on any Linux, and on a Windows without Visual C++.
      # glibc rather than musl, whose allocator makes threads wait for each other.
      - if: runner.os != 'macOS'
        run: echo "RUSTFLAGS=-C target-feature=+crt-static" >> "$GITHUB_ENV"
      - run: cargo install --locked --path . --target "$TARGET" --root "$NAME" --no-track
      - name: Leave out Adobe's colour profile, and check that it is gone
        run: |
          program=$(echo "$NAME"/bin/puzzlebook*)
          "$(command -v python || command -v python3)" scripts/blank_profile.py "$program"
          if [ "$RUNNER_OS" = macOS ]; then codesign --force --sign - "$program"; fi
          [ "$(LC_ALL=C grep -ac -e prtrCMYK -e 'Copyright 2007 Adobe' "$program")" = 0 ]
      - name: Check that it is static
        if: runner.os != 'macOS'
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            [ "$(grep -aci 'vcruntime[0-9_]*\.dll' "$NAME/bin/puzzlebook.exe")" = 0 ]
          else
            file "$NAME/bin/puzzlebook" | grep -E 'static(-pie|ally) linked'
          fi
      - name: Make a book, the manual page and the completions
        run: |
          "$NAME/bin/puzzlebook" --level 5..8 --count 10 -o "$RUNNER_TEMP/book.pdf"
          "$NAME/bin/puzzlebook" man > "$NAME/puzzlebook.1"
          for shell in bash zsh fish powershell; do
            "$NAME/bin/puzzlebook" completions "$shell" > "$NAME/completions.$shell"
          done
      - name: Pack
        run: |
          cp -r README.md CHANGELOG.md LICENSE-* docs "$NAME"
          "$(command -v python || command -v python3)" scripts/licences.py puzzlebook "$TARGET" > "$NAME/LICENSES-OF-PARTS.txt"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "$NAME.zip" "$NAME"; else tar czf "$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: |
            puzzlebook-*.zip
            puzzlebook-*.tar.gz

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup update stable --no-self-update
      - run: web/build
      - uses: actions/upload-artifact@v7
        with:
          name: web
          path: web/dist/puzzlebook.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/dist

  pages:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  publish:
    needs: [build, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" puzzlebook-* puzzlebook.html --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
