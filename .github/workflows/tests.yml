# Lints and tests d6srd itself.
name: Tests

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    name: Lint and test
    runs-on: ubuntu-24.04
    container: python:3.11-bookworm  # .ci/run installs Debian's packages
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Let git read a checkout that the container's user does not own
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
