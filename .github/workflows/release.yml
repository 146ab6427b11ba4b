name: Release

# A tag such as v0.1.0 makes a draft release. A run by hand only builds and tries the archives.
on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The container, not the runner, then decides which glibc the program needs.
          - { os: ubuntu-24.04, container: 'rust:1.95-bookworm', python: python3 }
          - { os: macos-15, python: python3 }
          - { os: macos-15-intel, python: python3 }
          - { os: windows-2025, python: python }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/release
      - name: Play a battle on the archive
        env:
          PYTHON: ${{ matrix.python }}
        run: |
          checksums=(target/dist/*.sha256)
          "$PYTHON" scripts/smoke.py "${checksums[0]%.sha256}"
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: target/dist/*
          if-no-files-found: error

  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      RUSTUP_TOOLCHAIN: 1.95.0
      VITE_DOCS_URL: ${{ github.server_url }}/${{ github.repository }}/blob/${{ github.sha }}/docs
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - run: scripts/site
      - name: Pack it
        run: |
          id=$(cargo pkgid brick-conquest)
          archive=brick-conquest-${id##*[@#]}-site.zip
          mkdir -p target/dist
          cd target/site
          zip -qr "../dist/$archive" .
          cd ../dist
          sha256sum "$archive" >"$archive.sha256"
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: target/dist/*
          if-no-files-found: error

  draft:
    if: github.event_name == 'push'
    needs: [archive, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      # If the tag is not the version in Cargo.toml, no file matches and this fails.
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./brick-conquest-"${GITHUB_REF_NAME#v}"-*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
