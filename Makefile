PYTHON ?= python3
VENV ?= .venv
BIN ?= $(VENV)/bin
BIOME = node_modules/.bin/biome
TSC = node_modules/.bin/tsc
BUNDLE = $(PYTHON) -m kingsapp.bundling
MESSAGES = $(BIN)/python -m kingsapp.translating
BROWSER_CODE = static/js static/css tests/offline

# $(call needs,test) names the stamp left by installing that extra; READY=1 uses $(BIN) as it is.
needs = $(if $(READY),,$(VENV)/.has-$(1))

.PHONY: run demo test test-all lint format bundles messages screenshots bench

run: $(call needs,app)
	@$(BIN)/python -m kingsapp

demo: $(call needs,app)
	@$(BIN)/python -m kingsapp demo

test: $(call needs,test)
	$(BIN)/python -m pytest -n 2 -m "smoke or not (browser or process or slow)" $(ARGS)

test-all: $(call needs,test)
	$(BIN)/python -m pytest -n 2 $(ARGS)

lint: $(call needs,test) $(call needs,hosted) $(call needs,lint) node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/djlint templates --lint
	$(BIOME) ci --colors=off --error-on-warnings --config-path=.ci $(BROWSER_CODE)
	$(BUNDLE) --check
	$(MESSAGES) --check
	$(TSC) --project .ci/tsconfig.json
	$(TSC) --project .ci/tsconfig.worker.json

format: $(call needs,lint) node_modules
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	$(BIOME) check --write --config-path=.ci $(BROWSER_CODE)

bundles: node_modules
	$(BUNDLE)

messages: $(call needs,test) node_modules
	$(MESSAGES)

screenshots: $(call needs,test)
	$(BIN)/python -m pytest tests/browser/screenshots.py tests/browser/contact_sheets.py $(ARGS)

bench: $(call needs,test) $(call needs,hosted)
	$(BIN)/python -m benchmarks $(ARGS)

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	@touch $@

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Kings needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(VENV) || { rm -f $@; exit 1; }

$(VENV)/.has-app: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/.has-%: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
