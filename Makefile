PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: site serve test test-wide lint sweep pdf-ua bench

site: .venv/installed
	$(BIN)/d6srd build --strict

serve: .venv/installed
	$(BIN)/d6srd serve

test: lint
	$(BIN)/pytest --numprocesses auto --dist loadfile --quiet -m "not slow"

# What is too slow for `make test`: long journeys, other site builders and browsers, and the oldest dependencies.
test-wide: .venv/installed-wide .venv/lowest/installed node_modules/.installed
	$(BIN)/pytest --numprocesses auto --dist loadfile --quiet -m slow
	$(BIN)/pytest --numprocesses auto --dist loadfile --quiet tests/wide

lint: .venv/installed-test node_modules/.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	if command -v npm >/dev/null; then node_modules/.bin/eslint --max-warnings 0; fi

# Changes every number in the rules data in turn, to show that the pages follow. It takes a few minutes.
sweep: .venv/installed
	$(BIN)/python -m tests.sweep

# Needs veraPDF, which conda-forge has. A booklet is only for a printer, and has no tags.
pdf-ua: site
	verapdf --flavour ua1 --format text --verbose $$(ls site/downloads/*.pdf | grep -v -e -booklet-)

# REAL names folders of Markdown to build beside Zensical, and EARLIER a revision to compare with.
bench: .venv/installed-test
	$(INSTALL) --editable '.[bench]'
	for topic in $(or $(TOPICS),odds sheets building books beside_zensical serving commands compendium search site); do $(BIN)/python -m benchmarks.$$topic || exit; done

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) --editable .
	touch $@

.venv/installed-test: .venv/installed
	$(INSTALL) --editable '.[test]'
	touch $@

.venv/installed-wide: .venv/installed-test
	$(INSTALL) --editable '.[wide]'
	touch $@

.venv/lowest/installed: pyproject.toml tests/wide/lowest.py | .venv/installed-test
	$(PYTHON) -m venv --clear $(@D)
	$(BIN)/python -m tests.wide.lowest > $(@D)/constraints.txt
	$(@D)/bin/python -m pip install --quiet --disable-pip-version-check --constraint $(@D)/constraints.txt --editable .
	touch $@

# Without Node.js, ESLint is left out, and the tests that need these packages skip and say why.
node_modules/.installed: package.json
	if command -v npm >/dev/null; then npm install --no-package-lock --no-audit --no-fund --silent && touch $@; fi
