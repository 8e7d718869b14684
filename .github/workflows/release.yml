name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  download:
    strategy:
      matrix:
        # A download needs a system at least as new as its maker's, so this is the oldest Linux that
        # is not being retired. The Mac is Apple silicon, and so is its download.
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xdotool x11-utils libgl1 libegl1 libgl1-mesa-dri
      - run: python -m pip install -e ".[test]"
      - run: python -m tools.build_app
      - run: HI_ROLLER_DOWNLOAD=$(echo dist/hi-roller-*) python -m pytest -m slow tests/desktop/test_download.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/hi-roller-*

  site:
    uses: ./.github/workflows/site.yml

  release:
    needs: [download, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes \
            --notes "The macOS download is for Apple silicon only. On an Intel Mac, play the web version."
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
