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
      - run: apt-get update && apt-get install -y git ca-certificates curl bzip2
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          generate-run-shell: false
      - run: git config --global --add safe.directory '*' && bash .ci/run && bash .ci/packages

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
    env:
      HAS_CERTIFICATE: ${{ secrets[format('CERTIFICATE_{0}', matrix.target)] != '' }}
    steps:
      - run: ${{ matrix.tools }}
      - uses: actions/checkout@v5
      - uses: astral-sh/setup-uv@v6
      - name: Import the Windows certificate, and find signtool
        if: matrix.target == 'windows' && env.HAS_CERTIFICATE == 'true'
        shell: powershell
        env:
          CERTIFICATE: ${{ secrets.CERTIFICATE_WINDOWS }}
          PASSWORD: ${{ secrets.CERTIFICATE_PASSWORD_WINDOWS }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          Import-PfxCertificate -FilePath $file -Password $password -CertStoreLocation Cert:\CurrentUser\My
          Remove-Item $file
          $tool = Get-Item "${env:ProgramFiles(x86)}\Windows Kits\10\bin\*\x64\signtool.exe" | Select-Object -Last 1
          Add-Content -Path $env:GITHUB_PATH -Value $tool.DirectoryName
      - name: Import the macOS certificate
        if: matrix.target == 'macos' && env.HAS_CERTIFICATE == 'true'
        uses: apple-actions/import-codesign-certs@v3
        with:
          p12-file-base64: ${{ secrets.CERTIFICATE_MACOS }}
          p12-password: ${{ secrets.CERTIFICATE_PASSWORD_MACOS }}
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
