name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.88 --profile minimal
      - run: cargo +1.88 check --locked --all-targets

  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Linked statically, since a binary needs a glibc as new as the one that it was built on.
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      CARGO_BUILD_TARGET: ${{ matrix.target }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: rustup target add "$CARGO_BUILD_TARGET"
      - run: cargo test --locked
      - name: Pack the binary
        if: github.ref_type == 'tag'
        run: |
          cargo install --locked --path . --root dist
          cp LICENSE README.md dist/bin
          tar -czf "nimsum-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C dist/bin .
          # On Windows the program itself is attached too, so that there is nothing to unpack.
          [ "$RUNNER_OS" != Windows ] || cp dist/bin/nimsum.exe .
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: ${{ matrix.os }}
          path: |
            nimsum-*.tar.gz
            nimsum.exe

  release:
    if: github.ref_type == 'tag'
    needs: [check, oldest-rust, test]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the binaries to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --generate-notes nimsum-*.tar.gz nimsum.exe
