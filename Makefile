PYTHON ?= python3
BIN := .venv/bin
SOURCE := tasks client workers service cli loadtest

.PHONY: demo test test-slow test-newest lint bench capacity faults generated pins redis bytecode

demo: .venv/.runtime ## Play every task of the company, the solver's episodes beside a random policy's.
	$(BIN)/deskgym rollout --task company --episodes 108 --policy oracle --policy random

test: lint redis bytecode ## Lint, type-check and run the quick tests.
	$(BIN)/pytest -q -n 2 -m "not slow"

# These need only CPU, so they can share the machine. The rest build environments, and time their waits.
IN_PROCESS := tests/tasks tests/cli/audit tests/test_golden.py

test-slow: .venv/.dev redis bytecode ## Run the checks that build, install, or use peer packages.
	$(BIN)/pytest -q -n 2 -m slow $(IN_PROCESS)
	$(BIN)/pytest -q -m slow $(addprefix --ignore=,$(IN_PROCESS))

NEWEST := 3.14
test-newest: .venv/.dev redis ## Run the quick tests on the newest supported Python.
	test -d .venv-conda-python || micromamba create -q -y -p ./.venv-conda-python -c conda-forge python=$(NEWEST)
	$(BIN)/uv venv --quiet --allow-existing --python .venv-conda-python/bin/python .venv-newest
	$(BIN)/uv pip install --quiet --python .venv-newest --compile-bytecode --require-hashes -r requirements/dev.txt
	$(BIN)/uv pip install --quiet --python .venv-newest --no-deps --editable .
	.venv-newest/bin/python -m compileall -q $(SOURCE)
	.venv-newest/bin/pytest -q -n 2 -m "not slow" $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

bench: .venv-bench/.installed redis ## Measure deskgym against the stock OpenEnv server.
	.venv-bench/bin/python -m loadtest.benchmark $(ARGS)

capacity: .venv-bench/.installed redis ## ARGS is one of: sweep, live, sockets, judge, soak.
	.venv-bench/bin/python -m loadtest.capacity $(ARGS)

faults: .venv/.dev redis ## Play a million steps through two hundred faults, checking each.
	$(BIN)/python -m loadtest.faults $(ARGS)

generated: .venv/.dev .venv-tokens/.installed ## Rewrite what is generated from the tasks.
	$(BIN)/python scripts/tool_reference.py > docs/tools.md
	.venv-tokens/bin/python scripts/workflow_reference.py > docs/tasks/company-workflows.md
	for schema in docs/schemas/*.json; do $(BIN)/deskgym check --schema $$(basename $$schema .json) > $$schema; done
	$(BIN)/python -m tests.rig.golden

# The tests start hundreds of processes. Where Python is told to write no bytecode, each would compile it all.
bytecode: .venv/.dev
	$(BIN)/python -m compileall -q $(SOURCE)

redis:
	@sh scripts/need-redis.sh

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.runtime .venv/.dev: .venv/.%: requirements/%.txt pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --require-hashes -r $<
	$(BIN)/pip install --quiet --no-deps --editable .
	touch $@

# Peer packages pin versions that clash, so each set has an environment of its own.
.venv-%/.installed: requirements/%.txt pyproject.toml | .venv/.dev
	$(BIN)/uv venv --quiet --allow-existing --python $(BIN)/python $(@D)
	$(BIN)/uv pip install --quiet --python $(@D) --compile-bytecode --require-hashes -r $<
	$(BIN)/uv pip install --quiet --python $(@D) --no-deps --editable .
	touch $@

COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate

pins: ## Rewrite requirements/*.txt from pyproject.toml and requirements/*.in.
	$(COMPILE) pyproject.toml -o requirements/runtime.txt
	$(COMPILE) pyproject.toml --group dev -c requirements/runtime.txt -o requirements/dev.txt
	for wanted in requirements/*.in; do $(MAKE) pin-$$(basename $$wanted .in) || exit; done

pin-%:
	$(COMPILE) pyproject.toml requirements/$*.in -o requirements/$*.txt
