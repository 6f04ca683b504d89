name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    # The scripts take Chromium from apt, where Ubuntu has only a pointer to a snap.
    container: rust:1.95.0-bookworm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/simple-simon
            /usr/local/cargo/registry
          key: test-${{ hashFiles('Cargo.lock', 'Cargo.toml', 'rust-toolchain.toml') }}
          restore-keys: test-
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Install the toolchain in rust-toolchain.toml
        run: rustup toolchain install
      - run: .ci/run
