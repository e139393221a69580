name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # The tests fetch some servers from Debian and others from conda-forge.
    container:
      image: node:20-bookworm
      # Tests kill processes, and something must reap their orphans.
      options: --init
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          # The rolling-deploy tests build the latest release from git history.
          fetch-depth: 0
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
