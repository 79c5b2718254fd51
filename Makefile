PYTHON ?= python3
BIN := .venv/bin

.PHONY: setup lab test figures figures-from-nothing benchmarks

setup: .venv/installed

.venv/installed: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps --editable .
	touch $@

lab: setup
	$(BIN)/jupyter lab --notebook-dir=. $(if $(filter 0,$(shell id -u)),--allow-root) \
		--LabApp.default_url=/lab/tree/notebooks/01_cellular_automaton.ipynb

# Kernels check no bounds in normal use, so the tests run with checks on.
test: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	NUMBA_BOUNDSCHECK=1 $(BIN)/pytest --numprocesses=auto --maxprocesses=4 --dist=loadscope -q

# Reuses each stored result whose code and inputs are unchanged. Either target resumes after a kill.
figures: setup
	$(BIN)/pacsim reproduce --scale paper

figures-from-nothing: setup
	$(BIN)/pacsim reproduce --scale paper --fresh

benchmarks: setup
	$(BIN)/python benchmarks/run.py
