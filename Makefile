PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
COMPILED := $(shell grep -rl --include='*.py' '^import cython' src)

.PHONY: sample test lint bench clean

sample: $(VENV)/installed
	@$(BIN)/gameia solve examples/sample.in

test: $(VENV)/installed $(VENV)/test-tools
	$(BIN)/python -m pytest -n auto --dist loadgroup

lint: $(VENV)/installed $(VENV)/lint-tools node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

bench: $(VENV)/installed $(VENV)/test-tools
	$(BIN)/python -m benchmarks $(ONLY)

clean:
	rm -rf $(VENV) node_modules build src/*.egg-info
	find src \( -name '*.so' -o -name '*.pyd' \) -delete

# The page's linter and type checker, and axe-core for its tests. Users need none of them.
node_modules: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --upgrade pip

# An edit to a compiled module builds it again.
$(VENV)/installed: pyproject.toml setup.py $(COMPILED) | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/%-tools: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --group $*
	@touch $@
