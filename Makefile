PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --prefer-binary --constraint constraints.txt --editable
PINS := pyproject.toml constraints.txt package-lock.json browser-requirements.txt hatch_build.py
# The tests start Python often, and each start would otherwise compile every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: book test test-browsers test-installs ready-made test-versions test-oldest test-newest constraints
.PHONY: lint pytest bench keys pictures clean system system-for-tests

book: system .venv/ready
	$(BIN)/mazebook build content

# Two things at a time: the system's packages beside Python's, then the linters beside the tests.
test:
	$(MAKE) -j2 system-for-tests .venv/ready-to-test
	$(MAKE) -j2 lint pytest

lint: .venv/ready-to-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/oxlint --deny-warnings templates mazebook
	$(BIN)/mypy

pytest: .venv/ready-to-test
	$(BIN)/pytest -q -n auto --dist worksteal

# Not part of `test`. For Debian and its like.
test-browsers: system .venv/ready-to-test
	$(PYTHON) -m scripts.system_packages --browsers
	$(INSTALL) '.[browsers]'
	xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' $(BIN)/pytest -q -rs \
		tests/site/browsers/firefox_and_webkit.py tests/browser/firefox_and_webkit.py

# Not part of `test`. Both download every library again.
test-installs: system-for-tests .venv/ready-to-test
	$(BIN)/pytest -q tests/fresh_installs.py

ready-made: .venv/ready-to-test
	$(BIN)/python -m scripts.ready_made

# Not part of `test`, which uses the versions in constraints.txt. Each runs pytest in an environment of its own.
test-versions: test-oldest test-newest

test-oldest: RESOLUTION := lowest-direct
test-newest: RESOLUTION := highest
test-oldest test-newest: system-for-tests $(BIN)/uv
	$(BIN)/uv venv --quiet --clear --seed --python $(BIN)/python .venv/$@
	$(BIN)/uv pip install --quiet --python .venv/$@ --resolution $(RESOLUTION) --editable .
	$(BIN)/uv pip install --quiet --python .venv/$@ --editable '.[dev]'
	.venv/$@/bin/pytest -q -n auto --dist worksteal

constraints: test-newest
	{ grep '^#' constraints.txt; .venv/test-newest/bin/pip freeze --exclude-editable; } > .venv/constraints.txt
	sed 's/^pikepdf.*/&; sys_platform != "darwin"/' .venv/constraints.txt > constraints.txt
	.venv/test-newest/bin/python -m scripts.browser_requirements

bench: system-for-tests .venv/ready-to-test .venv/peers/ready
	$(BIN)/python benchmarks/run.py .venv/peers/bin

keys: .venv/ready
	$(BIN)/python -m scripts.keys_page

pictures: system-for-tests .venv/ready-to-test book
	$(BIN)/python -m scripts.pictures
	$(BIN)/python -m scripts.starter_pictures
	$(BIN)/python -m scripts.studio_picture
	$(BIN)/python -m scripts.maker_picture

clean:
	rm -rf .venv .mypy_cache .pytest_cache .ruff_cache .hypothesis

system:
	$(PYTHON) -m scripts.system_packages

system-for-tests:
	$(PYTHON) -m scripts.system_packages --tests

$(BIN)/pip:
	$(PYTHON) -m venv .venv

$(BIN)/uv: | $(BIN)/pip
	$(BIN)/pip install --quiet uv

.venv/ready: $(PINS) | $(BIN)/pip
	$(INSTALL) .
	$(BIN)/python -m compileall -q mazebook
	touch $@

.venv/ready-to-test: $(PINS) | $(BIN)/pip
	$(INSTALL) '.[dev]' --no-compile
	touch $@ .venv/ready

.venv/peers/ready:
	$(PYTHON) -m venv .venv/peers
	.venv/peers/bin/pip install --quiet ctrlgrid==0.12.0 mazelib==0.9.16
	touch $@
