name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  UV_PYTHON: "3.11"

jobs:
  test-linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*' && bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v6
      - run: uv run pytest

  installer:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [test-linux, test]
    strategy:
      fail-fast: false
      matrix:
        include:
          - target: windows
            system: windows-latest
            tools: choco install nsis -y
            install: powershell -Command 'Start-Process (Get-Item dist/*.exe) /S -Wait'
            program: $LOCALAPPDATA/Programs/Gridpress/gridpress-cli.exe
          - target: deb
            system: ubuntu-latest
            container: debian:12
            tools: apt-get update && apt-get install -y ca-certificates gcc python3-dev
            install: apt-get install -y ./dist/*.deb
            program: gridpress
          - target: macos
            system: macos-latest
            tools: xcode-select --print-path
            install: hdiutil attach dist/*.dmg
            program: /Volumes/Gridpress/Gridpress.app/Contents/MacOS/gridpress
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - run: ${{ matrix.tools }}
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v6
      - run: uv run installer/build.py ${{ matrix.target }}
        env:
          GRIDPRESS_SIGN: ${{ secrets[format('SIGN_{0}', matrix.target)] }}
      - run: ${{ matrix.install }}
      - name: Make a book with the installed app
        run: |
          "${{ matrix.program }}" --input resources/sample_words.csv --output book.pdf --cover cover.pdf
          "${{ matrix.program }}" --check book.pdf
      - uses: actions/upload-artifact@v4
        with:
          name: gridpress-${{ matrix.target }}
          path: dist/*
