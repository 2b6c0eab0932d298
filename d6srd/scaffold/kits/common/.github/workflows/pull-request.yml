# Checks a proposed change and reports what it does to play.
# It runs the proposer's files, so its token can only read, and it is given nothing secret.
name: Pull request

on: pull_request

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  rules:
    name: Check and report
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2  # GitHub's trial merge, and its first parent: the branch to be merged into
          persist-credentials: false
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
      - name: Report the change in the summary
        run: d6srd diff HEAD^1 >> "$GITHUB_STEP_SUMMARY"
      - name: Check the rules, examples and links
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: d6srd check
      - name: Build the site and its PDFs
        id: build
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: d6srd build --strict
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() && steps.build.outcome == 'success' }}
        with:
          name: site
          path: site
          retention-days: 14
