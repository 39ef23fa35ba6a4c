PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
# What runs on PostgreSQL and Redis too: jobs, and the rules that lock or write many rows.
CLUSTER_TESTS = $(addprefix tests/models_app/test_,workers.py sweep.py run.py explore.py) \
	$(addprefix tests/annotation/rating/test_,rate.py crowd.py review.py) \
	$(addprefix tests/annotation/,translation adjudication releases studies) \
	$(addprefix tests/annotation/files/test_,import_ratings.py published.py) \
	tests/annotation/quality/test_rater_flags.py tests/evaluation/test_scoring.py -k "not no_order_of_events"

.PHONY: run test test-cluster lint messages bench bench-rating

run: $(VENV)/installed
	$(BIN)/python manage.py serve $(ARGS)

# One process a core, so torch and NumPy get one thread each.
test: $(VENV)/installed-dev
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadfile $(ARGS)

test-cluster: $(VENV)/installed-dev
	$(BIN)/python -m tests.servers $(BIN)/python -m pytest $(or $(ARGS),$(CLUSTER_TESTS))

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Needs GNU gettext. Run it once to list new strings, and again when they are translated.
messages: $(VENV)/installed
	$(BIN)/python manage.py makemessages --all --no-location --no-obsolete --no-wrap --ignore tests
	cd lexgrade && $(abspath $(BIN))/python ../manage.py compilemessages

bench: $(VENV)/installed-dev
	@$(BIN)/python -m benchmarks $(ARGS)

bench-rating: $(VENV)/installed-dev
	@$(BIN)/python -m benchmarks.rating $(ARGS)

$(VENV)/installed: requirements.txt pyproject.toml
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable . >&2
	@touch $@

$(VENV)/installed-dev: $(VENV)/installed requirements-dev.txt requirements-cluster.txt
	$(BIN)/python -m pip install --quiet -r requirements-dev.txt -r requirements-cluster.txt >&2
	@touch $@
