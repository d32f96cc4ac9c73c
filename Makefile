# Starting from Python 3.11+ and make, each target sets up what it needs.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NPM := $(BIN)/python scripts/node.py
CLIENT := src/rezzed/server/static/index.html
CLIENT_SOURCES := $(shell find web/src) $(wildcard web/*.ts) web/index.html docs/playing.md docs/fixing.md
PYTEST := $(BIN)/pytest --maxprocesses 4 --dist worksteal
CORES := $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

.PHONY: run setup test test-cards test-client test-rest test-slow test-all lint types format lock dev programs servers

run: setup
	$(BIN)/rezzed serve $(ARGS)

setup: .venv/.installed $(CLIENT)

test: programs
	$(MAKE) --jobs 2 test-cards test-rest

# The spare worker uses the time that the others spend waiting on disks and sockets.
test-rest: programs test-client
	$(PYTEST) --numprocesses $$(($(CORES) + 1)) --ignore tests/cards -m "not slow"

# Card tests run alone under coverage: by themselves they must reach every line under cards/.
test-cards: dev
	$(BIN)/coverage run -m pytest tests/cards -m "not slow" --quiet
	$(BIN)/coverage report

test-client: lint
	$(NPM) test

test-slow: servers
	$(PYTEST) --numprocesses $(CORES) -m slow

test-all: test test-slow

lint: types
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NPM) run lint

types: dev
	$(BIN)/python scripts/wire_schema.py > web/node_modules/.wire-schema.json
	$(NPM) run types

format: dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	$(NPM) run format

lock: .venv/.installed
	$(PIP) uv
	$(BIN)/uv pip compile $(LOCK) -o requirements.lock
	$(BIN)/uv pip compile $(LOCK) --group dev -c requirements.lock -o requirements-dev.lock
LOCK := pyproject.toml --quiet --universal --python-version 3.11 --no-header --no-annotate

dev: setup .venv/.dev

programs: dev
	$(BIN)/python scripts/chromium.py
	$(BIN)/python scripts/servers.py postgres

servers: programs
	$(BIN)/python scripts/servers.py redis nginx

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rezzed needs Python 3.11+. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: requirements.lock pyproject.toml | $(BIN)/python
	$(PIP) -r requirements.lock
	$(PIP) --no-deps --editable .
	$(BIN)/python -m compileall -q src
	touch $@

.venv/.dev: requirements-dev.lock | .venv/.installed
	$(PIP) -r requirements-dev.lock
	touch $@

web/node_modules/.installed: web/package-lock.json | .venv/.installed
	$(NPM) --ensure
	$(NPM) ci --include=dev
	touch $@

$(CLIENT): web/node_modules/.installed $(CLIENT_SOURCES)
	$(NPM) run build
