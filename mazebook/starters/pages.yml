# Builds the site at every push to the default branch, and publishes it on GitHub Pages.
#
# Set two things in the repository's settings first:
#   Pages > Source: GitHub Actions
#   Secrets and variables > Actions > Variables: MAZEBOOK_SOURCE, which says where to install mazebook from.
#     It is a git URL (git+https://HOST/OWNER/mazebook.git), or a path in this repository (./vendor/mazebook).
name: Publish the site

on:
  push:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    env:
      MAZEBOOK_SOURCE: ${{ vars.MAZEBOOK_SOURCE }}
    steps:
      - name: Check that mazebook can be found
        run: |
          case "$MAZEBOOK_SOURCE" in
            */*) ;;
            *)
              echo "::error::Set the repository variable MAZEBOOK_SOURCE to mazebook's git URL (git+https://...) or to its path in this repository (./...), under Settings > Secrets and variables > Actions > Variables."
              exit 1
          esac
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install mazebook
        run: |
          sudo apt-get update
          sudo apt-get install -y libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 libcairo2
          # The first copy only supplies the list of the library versions that mazebook was tested with.
          pip install --no-deps --target "$RUNNER_TEMP/source" "$MAZEBOOK_SOURCE"
          pip install --constraint "$RUNNER_TEMP/source/share/mazebook/constraints.txt" "$MAZEBOOK_SOURCE"
      - run: mazebook build --only site
      # Only this folder: the rest of output/ holds paid books, answer keys and pupils' names.
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
