PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
NPX := npx --yes --package
ON_NEWEST := tests/deploy tests/upgrade tests/tictactoe tests/accounts tests/games/api tests/games/consumers

.PHONY: run test test-install test-newest test-proxy test-scale test-tours lint lint-python lint-js constraints

run: .venv/.run  # make run ARGS="--host 0.0.0.0"
	$(BIN)/tictactoe serve $(ARGS)

test: .venv/.test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile $(ARGS)

test-tours: .venv/.test
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile -m tour $(ARGS)

test-install: .venv/.test
	$(BIN)/pytest -m install $(ARGS)

test-newest:  # without constraints.txt, as `pip install` does it: make test-newest PYTHON=python3.15
	$(PYTHON) -m venv --clear .cache/newest
	.cache/newest/bin/pip install --quiet --editable ".[test]"
	.cache/newest/bin/python --version
	.cache/newest/bin/python -m django --version
	.cache/newest/bin/pytest --numprocesses 2 --dist loadfile $(ON_NEWEST) $(ARGS)

test-proxy: .venv/.test
	$(BIN)/pytest -m proxy $(ARGS)

test-scale: .venv/.test .venv/.postgres .venv/.redis
	$(BIN)/python -m tests.backends $(BIN)/pytest --numprocesses 2 --dist loadfile $(ARGS)
	$(BIN)/pytest -m scale

lint: lint-python lint-js

lint-python: .venv/.lint .venv/.postgres .venv/.redis
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	TICTACTOE_DATA_DIR=.cache/lint $(BIN)/mypy

lint-js: .venv/.run  # the pages are checked against types made afresh from the API's schemas
	$(NPX) @biomejs/biome@2.6.12 biome ci
	TICTACTOE_DATA_DIR=.cache/lint $(BIN)/python manage.py export_openapi_schema \
		--api games.api.api --output .cache/openapi.json
	$(NPX) openapi-typescript@7.13.0 --package typescript@5.9.3 openapi-typescript \
		.cache/openapi.json --output .cache/openapi.d.ts \
		--root-types --root-types-no-schema-prefix --default-non-nullable=false
	$(NPX) typescript@7.1.2 tsc --project tsconfig.json

# Pins the newest version of everything, for each platform and Python. Django stays at its
# long-term release, so that the whole suite runs on one version everywhere.
constraints:
	$(PYTHON) -m venv .cache/uv
	.cache/uv/bin/pip install --quiet --upgrade uv
	echo "django<6" | .cache/uv/bin/uv pip compile pyproject.toml --quiet --upgrade --all-extras \
		--universal --python-version 3.11 --constraints - --no-header --no-annotate --output-file constraints.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing dependencies into .venv/"
	$(PIP) --editable .
	@touch $@

# One stamp for each extra in pyproject.toml.
.venv/.test .venv/.lint .venv/.postgres .venv/.redis .venv/.peers: .venv/.%: .venv/.run
	$(PIP) --editable ".[$*]"
	@touch $@
