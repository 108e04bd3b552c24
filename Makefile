PYTHON ?= python3
BIN := .venv/bin

.PHONY: build test lint benchmark lock

build: .venv/requirements.installed
	$(BIN)/dbt build
	$(BIN)/anomalies report

test: .venv/requirements-test.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses 2

benchmark: .venv/requirements-benchmark.installed
	$(BIN)/python -m benchmarks

.venv/%.installed: %.txt pyproject.toml | .venv
	$(BIN)/pip install --quiet --requirement $< --editable .
	touch $@

.venv:
	$(PYTHON) -m venv .venv
