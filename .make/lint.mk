# Formatting and static analysis. clang-tidy leaves a stamp for each file that it passed.

C_FOLDERS := common protocol server client tests docs .make
C_SOURCES := $(call sources,$(C_FOLDERS))
C_HEADERS := $(shell find $(C_FOLDERS) -name node_modules -prune -o -name '*.h' -print)
PYTHON_SOURCES := $(sort $(shell find $(C_FOLDERS) .ci -name node_modules -prune -o -name '*.py' -print))
SCRIPTS := $(wildcard .ci/run .make/*.sh .make/*/*.sh .make/*/*.bash .make/*/*/*.sh */*.sh \
           client/web/*/*.sh tests/*/*.sh)

.PHONY: lint lint-format lint-includes lint-cppcheck lint-tidy lint-scripts lint-python format

lint: ## Check formatting, include direction, and lint the C, shell and Python
	@$(DEPS) install build test lint
	@$(SUBMAKE) lint-format lint-includes lint-scripts lint-python lint-cppcheck lint-tidy

format: ## Format the C source and tests
	@clang-format -i $(C_SOURCES) $(C_HEADERS)

lint-format:
	@clang-format --dry-run --Werror $(C_SOURCES) $(C_HEADERS)

lint-includes:
	@sh .make/includes.sh

lint-scripts:
	@shellcheck -x $(SCRIPTS)

# Tests need no types. Each other file is a program of its own, and two may share a name.
lint-python:
	@flake8 --max-line-length 100 $(PYTHON_SOURCES)
	@for file in $(filter-out tests/%,$(PYTHON_SOURCES)); do \
	    mypy --strict --no-error-summary --cache-dir $(BUILD)/mypy $$file || exit 1; \
	done

lint-cppcheck:
	@cppcheck -j$(JOBS) --quiet --std=c11 --language=c --enable=warning,performance,portability \
	    --inline-suppr --error-exitcode=1 -I. -DGATO_VERSION='"$(VERSION)"' \
	    -DGATO_LANGUAGES='"$(LANGUAGES)"' \
	    $(call sources,common protocol server client)

lint-tidy: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(C_SOURCES))

# How far the analyser follows the paths of one function. Its default takes 15 minutes of one core.
ANALYSER := $(if $(ANALYSER_NODES),-Xclang -analyzer-config -Xclang max-nodes=$(ANALYSER_NODES))

$(BUILD)/tidy/%.ok: %.c .clang-tidy $(C_HEADERS)
	$(call say,TIDY,$<) mkdir -p $(@D) && \
	    { clang-tidy --quiet $< -- $(PREPROCESS) $(TEST_PREPROCESS) $(ANALYSER) >$@.log 2>&1 || \
	      { cat $@.log; false; }; } && touch $@
