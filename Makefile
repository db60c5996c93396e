PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist worksteal
BROWSER_BENCHMARKS := bench-startup bench-table bench-coach
# WebKit has no headless mode.
ON_A_SCREEN := $(if $(shell command -v xvfb-run),xvfb-run --auto-servernum --server-args="-screen 0 1400x900x24")

.PHONY: play test lint unit e2e browsers site docs messages bench bench-solver bench-adviser bench-review bench-grades prerequisites $(BROWSER_BENCHMARKS)
.NOTPARALLEL:

play: .venv/.app
	$(BIN)/patience serve --open

# One run for both kinds of test, so that no worker waits for another between them.
test: lint
	@scripts/install-browser $(BIN)/python
	$(PYTEST) --maxprocesses 4 e2e tests

lint: .venv/.tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

unit: .venv/.tools
	$(PYTEST) tests

e2e: .venv/.tools
	@scripts/install-browser $(BIN)/python
	$(PYTEST) --maxprocesses 4 e2e

browsers: .venv/.selenium
	$(ON_A_SCREEN) $(BIN)/python scripts/browsers.py _screenshots

site: .venv/.app
	$(BIN)/patience build _site

docs: .venv/.app
	$(BIN)/python -m patience.census.publish
	$(BIN)/python -X utf8 -m patience.present.manual > docs/games.md

messages: .venv/.app
	$(BIN)/python -m patience.site.extraction

bench: bench-solver bench-adviser bench-review bench-grades $(BROWSER_BENCHMARKS)

# For a shorter run: make bench-solver ARGS="--parts native --games freecell --deals 5"
bench-solver bench-adviser bench-review bench-grades: bench-%: .venv/.app
	$(BIN)/python benchmarks/$*.py $(ARGS)

$(BROWSER_BENCHMARKS): bench-%: .venv/.tools
	@scripts/install-browser $(BIN)/python
	PYTHONPATH=tests:e2e $(BIN)/python benchmarks/$*.py

prerequisites:
	@scripts/check-prerequisites $(PYTHON)

.venv/.app: pyproject.toml | prerequisites
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.tools: .venv/.app
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@

.venv/.selenium: .venv/.app
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[browsers]'
	@touch $@
