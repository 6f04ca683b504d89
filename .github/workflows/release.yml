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
          - name: linux
            system: ubuntu-24.04
            # A Linux binary needs the C library that it was built with, or a later one.
            container: ubuntu:22.04
          # Built as scripts/check-windows builds it.
          - name: windows
            system: ubuntu-24.04
            option: --windows
          - name: macos
            system: macos-15
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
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
      - uses: actions/checkout@v7
      - name: Check that the tag is the crate's version
        if: github.ref_type == 'tag'
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" <(head -5 Cargo.toml)
      - name: Install the toolchain in rust-toolchain.toml
        run: rustup toolchain install
      - name: Set up the key for Windows, if there is one
        if: matrix.name == 'windows'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
        run: |
          [[ -n $CERTIFICATE ]] || exit 0
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/windows.p12"
          echo "WINDOWS_CERTIFICATE=$RUNNER_TEMP/windows.p12" >>"$GITHUB_ENV"
      - name: Set up the keys for macOS, if there are any
        if: matrix.name == 'macos'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          KEY: ${{ secrets.NOTARY_KEY }}
        run: |
          [[ -n $CERTIFICATE ]] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/macos.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/macos.p12" -k "$keychain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain"
          security list-keychains -d user -s "$keychain"
          echo "MACOS_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"
          [[ -n $KEY ]] || exit 0
          echo "$KEY" >"$RUNNER_TEMP/notary.p8"
          echo "NOTARY_KEY=$RUNNER_TEMP/notary.p8" >>"$GITHUB_ENV"
      - run: scripts/package ${{ matrix.option }}
        env:
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          WINDOWS_TIMESTAMP_URL: ${{ vars.WINDOWS_TIMESTAMP_URL }}
          NOTARY_KEY_ID: ${{ secrets.NOTARY_KEY_ID }}
          NOTARY_ISSUER: ${{ secrets.NOTARY_ISSUER }}
      - name: Check that the app's program runs
        if: matrix.name == 'macos'
        run: |
          hdiutil attach -quiet -mountpoint "$RUNNER_TEMP/disk" target/packages/*.dmg
          "$RUNNER_TEMP/disk/Simple Simon.app/Contents/MacOS/simple-simon" theme check classic
      - name: Play from the archive and the Debian package
        if: matrix.name == 'linux'
        run: scripts/check-install packages
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: target/packages/*
          if-no-files-found: error

  publish:
    # One system's failure does not hold the others' packages back.
    if: github.event_name == 'push' && !cancelled()
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Publish the packages and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum simple-simon* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes simple-simon* SHA256SUMS
