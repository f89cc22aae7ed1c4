# What needs a compiler comes from conda-forge, and mazebook from this folder. See docs/install.md.
#   conda env create --file environment.yml
name: mazebook
channels:
  - conda-forge
dependencies:
  - python=3.13
  - pango
  - cairo
  # pip has its newest versions ready-made for few Macs.
  - pikepdf>=10
  - pip
  - pip:
      - --constraint constraints.txt
      - .
