PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
COMPILED := $(shell grep -rl --include='*.py' '^import cython' src) $(wildcard src/gameia/*/*.pxd)
CATALOGUE := src/gameia/words/locale/zh.po

.PHONY: sample test lint bench messages clean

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

# Adds the new sentences to the catalogue, and drops those that are gone.
messages: $(VENV)/test-tools
	$(BIN)/pybabel -q extract -F babel.cfg -k Message -k plural:1,2 --no-location \
		--project gameia --msgid-bugs-address= -o $(VENV)/messages.pot src
	$(BIN)/pybabel -q update -l zh -i $(VENV)/messages.pot -o $(CATALOGUE) --ignore-obsolete \
		--no-fuzzy-matching --ignore-pot-creation-date --no-wrap

clean:
	rm -rf $(VENV) node_modules build src/*.egg-info
	find src \( -name '*.so' -o -name '*.pyd' -o -name '*.mo' \) -delete

# The page's linter and type checker, and axe-core for its tests. Users need none of them.
node_modules: package.json
	npm install --silent --no-package-lock --no-audit --no-fund
	@touch $@

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --upgrade pip

# An edit to a compiled module or a translation builds it again.
$(VENV)/installed: pyproject.toml setup.py $(COMPILED) $(CATALOGUE) | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/%-tools: pyproject.toml | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --group $*
	@touch $@
