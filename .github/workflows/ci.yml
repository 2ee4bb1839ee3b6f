name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  CARGO_INCREMENTAL: 0
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2022, macos-14]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: rustup toolchain install ${{ env.RUSTUP_TOOLCHAIN }} --profile minimal --component clippy --component rustfmt
      - name: Let bubblewrap make namespaces
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Test
        # Under CI=true the tests insist on the reference workspaces, which are not in this repository.
        env:
          CI: 'false'
        run: cargo xtask test
      - name: Lint
        if: runner.os == 'Linux'
        run: cargo xtask lint
      - name: Package
        if: github.event_name == 'push'
        run: cargo xtask package
      - if: github.event_name == 'push'
        uses: actions/upload-artifact@v4
        with:
          name: muster-${{ runner.os }}
          path: target/packages/*
          if-no-files-found: error
