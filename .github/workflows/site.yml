# Builds the site on the real runtime, and hands it on only if that very site passes the browser tests.
name: Build and test the site

on:
  workflow_call:
    inputs:
      for-pages:
        type: boolean
        default: false

jobs:
  site:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: |
          sudo apt-get update
          sudo apt-get install -y xvfb libgl1 libegl1 libgl1-mesa-dri webkitgtk-webdriver
      - run: python -m pip install -e ".[test]"
      - id: pages
        if: inputs.for-pages
        uses: actions/configure-pages@v6
      - run: python -m tools.build_web --self-host --url "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - run: python -m pytest tests/web -m "slow or not slow"
        env:
          HI_ROLLER_CI: "true" # A skip is then a failure.
          HI_ROLLER_SITE: ${{ github.workspace }}/dist/web
      - if: inputs.for-pages
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web
      - if: ${{ !inputs.for-pages }}
        uses: actions/upload-artifact@v7
        with:
          name: web
          path: dist/hi-roller-web.zip
