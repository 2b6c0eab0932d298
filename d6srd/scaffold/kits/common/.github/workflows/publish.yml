# Publishes a fresh build on GitHub Pages. Once, set Settings > Pages > Source to "GitHub Actions".
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    name: Check and build
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read  # to learn the site's address
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/configure-pages@v6
        id: pages
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Install Pango, which lays out the PDFs
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0
      - name: Install d6srd
        id: install
        env:
          SOURCE: 'D6SRD_SOURCE'  # where pip finds d6srd: git+https://…@TAG, or a wheel in this repository
        run: |
          if [ -z "$SOURCE" ]; then
            echo "::error::Say where d6srd comes from: fill in SOURCE in both files under .github/workflows/."
            exit 1
          fi
          python -m pip install --constraint constraints.txt -- "$SOURCE"
      - name: Check the rules, examples and links
        run: d6srd check
      - name: Build the site and its PDFs
        env:
          D6SRD_SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: d6srd build --strict
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    name: Publish
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      pages: write  # only this job may publish, and it runs nothing from the repository
      id-token: write  # proves to Pages that the site came from this workflow
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deployment
