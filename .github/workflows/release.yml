name: Release

on:
  push:
    tags: ["v*"]
  # Builds and checks the packages, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: ubuntu-24.04
            # A Linux binary needs the C library that it was built with, or a later one.
            container: ubuntu:22.04
          - system: windows-2025
          - system: macos-15
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    env:
      # The sound library calls what macOS has had since then.
      MACOSX_DEPLOYMENT_TARGET: "14.2"
    timeout-minutes: 120
    steps:
      - name: Give the container what a runner has
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - name: Keep the line endings, for the scripts
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" <(head -5 Cargo.toml)
      - name: Install the toolchain in rust-toolchain.toml
        run: rustup toolchain install
      - name: Link the C runtime in, so that players need not install it
        if: runner.os == 'Windows'
        run: echo "RUSTFLAGS=-C target-feature=+crt-static" >>"$GITHUB_ENV"
      - run: scripts/package
      - name: Check that subcommands print
        run: target/release/simple-simon deal 1 | target/release/simple-simon solve - --json | grep '"winnable"'
      - name: Play from the archive and the Debian package
        if: runner.os == 'Linux'
        run: scripts/check-install packages
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/packages/*
          if-no-files-found: error

  publish:
    if: github.event_name == 'push'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Publish the packages and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum simple-simon* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes simple-simon* SHA256SUMS
