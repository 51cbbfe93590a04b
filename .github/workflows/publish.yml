# Tests every change, and publishes the site to GitHub Pages when main passes. See docs/teachers/publishing.md.
name: Test and publish

on:
    push:
        branches: [main]
    pull_request:
    workflow_dispatch:

permissions:
    contents: read

# Runs of one branch wait for each other, so that an older site never replaces a newer one.
concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
    build:
        runs-on: ubuntu-latest
        timeout-minutes: 60
        # As root on Debian, ./run installs the browsers and the compilers itself.
        container: buildpack-deps:bookworm
        env:
            KNIGHTFOLD_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
        steps:
            - uses: actions/checkout@v4
            - uses: mamba-org/setup-micromamba@v2
              with:
                  init-shell: none
            - run: ./run test
            - run: ./run build
            - uses: actions/upload-pages-artifact@v3
              with:
                  path: dist

    publish:
        if: github.ref == 'refs/heads/main'
        needs: build
        runs-on: ubuntu-latest
        permissions:
            pages: write
            id-token: write
        environment:
            name: github-pages
            url: ${{ steps.pages.outputs.page_url }}
        steps:
            - id: pages
              uses: actions/deploy-pages@v4
