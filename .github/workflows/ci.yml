name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch: # Builds the downloads too, but releases nothing.

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-22.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  # The README's two commands, on the oldest and the newest Python.
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
        python: ["3.11", "3.x"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - run: python -m pip install -e . && eggsearch demo --fast --seed 1
        env:
          SDL_VIDEODRIVER: dummy
      - run: python -m pip install -e ".[test]" && pytest -q -n auto

  lowest-versions:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install uv
      - run: uv pip install --system --resolution lowest-direct -e ".[test]"
      - run: pytest -q -n auto

  build:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: [linux, test, lowest-versions]
    strategy:
      fail-fast: false
      matrix:
        # PyInstaller builds only for the system that it runs on.
        # A Linux program needs a glibc as new as its builder's, so that is the oldest runner.
        os: [windows-2025, macos-15, macos-15-intel, ubuntu-22.04]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      # An `if` cannot read secrets itself.
      SIGNS_MAC: ${{ startsWith(matrix.os, 'macos') && secrets.MACOS_CERTIFICATE != '' }}
      SIGNS_WINDOWS: ${{ startsWith(matrix.os, 'windows') && secrets.WINDOWS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python -m pip install -e ".[dev]"

      - name: Put Apple's certificate in a keychain
        if: env.SIGNS_MAC == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          key=$(openssl rand -hex 24)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -lut 21600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -P "$PASSWORD" -A -f pkcs12 -k "$keychain"
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          identity=$(security find-identity -v -p codesigning "$keychain" |
            awk '/Developer ID Application/ && !seen++ { print $2 }')
          echo "MACOS_SIGNING_IDENTITY=${identity:?it is not a Developer ID Application certificate}" >>"$GITHUB_ENV"

      - name: Put the Windows certificate in a file
        if: env.SIGNS_WINDOWS == 'true'
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
        run: |
          base64 --decode --ignore-garbage <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.pfx"
          printf 'WINDOWS_CERTIFICATE_FILE=%s\\certificate.pfx\n' "$RUNNER_TEMP" >>"$GITHUB_ENV"

      - name: Build, prove and pack
        env:
          TAG: ${{ github.ref_type == 'tag' && github.ref_name || '' }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          WINDOWS_CERTIFICATE_PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: python tools/build.py --tag "$TAG"

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/EggSearch-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the downloads to a draft release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
        run: |
          cat ./*.sha256 >SHA256SUMS.txt
          rm ./*.sha256
          sha256sum --check SHA256SUMS.txt
          gh release view "$TAG" >/dev/null 2>&1 ||
            gh release create "$TAG" --draft --verify-tag --title "Egg Search ${TAG#v}" --generate-notes
          gh release upload "$TAG" --clobber EggSearch-* SHA256SUMS.txt
