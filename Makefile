PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
COMPILED := $(shell grep -rl --include='*.py' '^import cython' src)

.PHONY: sample test lint bench clean

sample: $(VENV)/installed
	@$(BIN)/gameia solve examples/sample.in

test: $(VENV)/installed $(VENV)/test-tools
	$(BIN)/python -m pytest -n auto --dist loadgroup

lint: $(VENV)/installed $(VENV)/lint-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(VENV)/installed $(VENV)/test-tools
	$(BIN)/python -m benchmarks $(ONLY)

clean:
	rm -rf $(VENV) build src/*.egg-info
	find src \( -name '*.so' -o -name '*.pyd' \) -delete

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
