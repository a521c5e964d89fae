PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python .venv --compile-bytecode --constraint constraints.txt
PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml

.PHONY: run test lint pins

run: .venv/.run  ## Serve. Pass options as in: make run ARGS="--upstream http://127.0.0.1:8000/v1"
	$(BIN)/fairproxy serve $(ARGS)

test: .venv/.dev
	$(BIN)/pytest $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

pins: $(BIN)/uv  ## Pin what is new in pyproject.toml. With ARGS=--upgrade, move every pin up.
	$(PIN) --all-extras --group dev --group clients $(ARGS) --output-file constraints.txt
	$(PIN) --extra cluster --extra otel --constraint constraints.txt --output-file requirements.txt

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "fairproxy needs Python 3.11 or later. Try: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt uv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable '.[embedded]'
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/uv
	$(INSTALL) --editable . --requirements pyproject.toml --all-extras --group dev --group clients
	@touch $@
