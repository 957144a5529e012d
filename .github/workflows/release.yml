# A tag such as v0.2.0 makes a draft release with binaries, and pushes the image.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  binary:
    strategy:
      matrix:
        include:
          - { target: x86_64-unknown-linux-gnu, os: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-gnu, os: ubuntu-24.04-arm }
          - { target: aarch64-apple-darwin, os: macos-latest }
          - { target: x86_64-pc-windows-msvc, os: windows-latest, suffix: .exe }
    runs-on: ${{ matrix.os }}
    env:
      BINARY: target/${{ matrix.target }}/release/sixfold${{ matrix.suffix }}
      NAME: sixfold-${{ github.ref_name }}-${{ matrix.target }}
      # The binary then asks for no particular C runtime. macOS has only one, and ignores this.
      RUSTFLAGS: -C target-feature=+crt-static -C strip=symbols
    steps:
      - uses: actions/checkout@v5
      - run: cargo build --release --locked -p sixfold --target ${{ matrix.target }}
      - name: Check that the binary has the tag's version
        run: '"$BINARY" --version | grep -F "sixfold ${GITHUB_REF_NAME#v}"'
      - name: Pack it, and note its signature
        run: |
          mkdir dist "$NAME"
          cp "$BINARY" README.md LICENSE-APACHE LICENSE-MIT "$NAME"
          tar -czf "dist/$NAME.tar.gz" "$NAME"
          "$BINARY" bench | tail -n 1 >"dist/$NAME.signature"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  release:
    needs: binary
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Check that every platform searches alike
        run: sort -u ./*.signature | tee /dev/stderr | wc -l | grep -x 1
      - run: sha256sum -- *.tar.gz >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*.tar.gz SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  image:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Build, try and push the image
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}
          docker build -f deploy/Dockerfile -t "$image" .
          docker run --rm "$image" bench
          docker push "$image"
