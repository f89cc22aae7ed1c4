# Installs mazebook as docs/install.md says, on each system, and builds the examples with it.
name: Install and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  examples:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash -el {0} # A login shell, so that conda's environment is active.
    steps:
      - uses: actions/checkout@v6
      - uses: conda-incubator/setup-miniconda@v3
        with:
          miniforge-version: latest
          environment-file: environment.yml
          activate-environment: mazebook
      # Many home folders have a space or an accent in their name.
      - run: mazebook init "Zoé Smith"
      - run: mazebook build "Zoé Smith" --strict
      - run: mazebook export "Zoé Smith/content/think-again.md" --output pack.zip
      - uses: actions/upload-artifact@v6
        with:
          name: examples-${{ matrix.system }}
          path: Zoé Smith/output/pdf
