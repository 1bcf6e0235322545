# Publishes the site to GitHub Pages from main, and attaches the packages to each release.
# In the repository's settings, Pages must take its source from GitHub Actions.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - name: Install what the actions need
        run: apt-get update -qq && apt-get install -y -qq git ca-certificates bzip2
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Build and test the site
        run: scripts/check-site.sh
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site
      - name: Build the packages
        if: github.event_name == 'release'
        run: |
          scripts/check-package.sh
          cpack --config build/release/CPackConfig.cmake -B build
          scripts/check-windows.sh
      - uses: actions/upload-artifact@v4
        if: github.event_name == 'release'
        with:
          name: packages
          if-no-files-found: error
          path: |
            build/inarow.html
            build/inarow_*.deb
            build/inarow-windows.zip

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: packages
      - name: Attach the packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
        run: gh release upload "$TAG" packages/* --clobber
