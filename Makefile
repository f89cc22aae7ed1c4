PYTHON ?= python3
BIN := .venv/bin

.PHONY: book test bench pictures clean

book: .venv/ready
	$(BIN)/mazebook build content

test: .venv/ready-to-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/oxlint --deny-warnings templates
	$(BIN)/mypy
	$(BIN)/pytest -q -n auto

bench: .venv/ready .venv/peers/ready
	$(BIN)/python benchmarks/run.py .venv/peers/bin

pictures: book
	$(BIN)/python scripts/pictures.py

clean:
	rm -rf .venv .mypy_cache .pytest_cache .ruff_cache .hypothesis

.venv/ready: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	$(BIN)/python scripts/system_packages.py
	touch $@

.venv/ready-to-test: .venv/ready
	$(BIN)/pip install --quiet --editable '.[dev]'
	$(BIN)/python scripts/system_packages.py --tests
	touch $@

.venv/peers/ready:
	$(PYTHON) -m venv .venv/peers
	.venv/peers/bin/pip install --quiet ctrlgrid==0.12.0 mazelib==0.9.16
	touch $@
