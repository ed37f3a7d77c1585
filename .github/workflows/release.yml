# On a tag such as v0.3.0: attaches the program for each system to a release, and puts the studio on GitHub Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  program:
    strategy:
      matrix:
        include:
          # A program that is built on an older Linux also runs on newer ones. A container keeps its age when
          # the runner moves on.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu, container: "rust:1.95-bullseye" }
          - { os: macos-latest, target: aarch64-apple-darwin }
          # GitHub is giving up Intel Macs too, so this one is cross-compiled, and tried under Rosetta.
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - if: matrix.target == 'x86_64-apple-darwin'
        run: sudo softwareupdate --install-rosetta --agree-to-license
      - run: .ci/package "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: program-${{ matrix.target }}
          path: target/downloads/*
          if-no-files-found: error

  release:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: program-*
          merge-multiple: true
      - run: sha256sum lampwright-* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes lampwright-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  studio:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - run: studio/build-static target/studio-site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/studio-site

  pages:
    needs: [studio, release]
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
