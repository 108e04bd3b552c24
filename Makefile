PYTHON ?= python3
BIN := .venv/bin

.PHONY: build download test lint pytest benchmark lock

build: .venv/requirements.installed
	$(BIN)/dbt build
	$(BIN)/anomalies report

# JKP's data is for non-commercial use. To leave it out: make download SOURCES="french osap macro"
SOURCES ?= french osap jkp macro
download: .venv/requirements.installed
	$(BIN)/anomalies download $(SOURCES)

test: .venv/requirements-test.installed
	$(MAKE) --jobs 2 lint pytest

lint: .venv/requirements-test.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	ANOMALY_WAREHOUSE=target/lint $(BIN)/sqlfluff lint models analyses tests

# It runs dbt's data tests and unit tests too, in builds that the tests share.
pytest: .venv/requirements-test.installed
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder

benchmark: .venv/requirements-benchmark.installed
	$(BIN)/python -m benchmarks

.venv/%.installed: %.txt pyproject.toml | .venv
	$(BIN)/pip install --quiet --requirement $< --editable .
	touch $@

.venv:
	$(PYTHON) -m venv .venv

# Needs uv. The three files agree with each other, and hold no download addresses.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
lock:
	$(LOCK) --extra test --extra benchmark --output-file requirements-benchmark.txt
	$(LOCK) --extra test --constraint requirements-benchmark.txt --output-file requirements-test.txt
	$(LOCK) --constraint requirements-benchmark.txt --output-file requirements.txt
