name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/site
      - run: scripts/release site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: release
  program:
    strategy:
      matrix:
        runner: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, windows-latest]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && scripts/release program
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: release
  publish:
    needs: [site, program]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: scripts/release publish "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
