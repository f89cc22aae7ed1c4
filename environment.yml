# Python, Pango and Cairo from conda-forge, and mazebook from this folder. See docs/install.md.
#   conda env create --file environment.yml
name: mazebook
channels:
  - conda-forge
dependencies:
  - python=3.13
  - pango
  - cairo
  - pip
  - pip:
      - --constraint constraints.txt
      - .
