# When a release is published, this builds its files, attaches them to it, and puts the page on GitHub Pages.
# Started by hand, it only builds them.
name: Release

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheels:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: pypa/cibuildwheel@v3.1.0
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.os }}
          path: wheelhouse/*.whl

  packages:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - name: Build the page, the Linux packages, the Windows zip and the source distribution
        shell: bash
        run: |
          source scripts/common.sh
          fetch_conda
          scripts/package page linux windows source
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: build/packages/*

  attach:
    needs: [wheels, packages]
    # One system's wheels may have failed, and the rest is still of use.
    if: ${{ !cancelled() && github.event_name == 'release' && needs.packages.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: "{wheels-*,packages}"
          merge-multiple: true
          path: files
      - run: gh release upload "$TAG" files/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}

  page:
    needs: packages
    if: github.event_name == 'release'
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: unzip wakka-*-page.zip -d site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
