# Formatting and static analysis. clang-tidy leaves a stamp for each file that it passed.

C_FOLDERS := common protocol server client tests docs
C_SOURCES := $(call sources,$(C_FOLDERS))
C_HEADERS := $(shell find $(C_FOLDERS) -name node_modules -prune -o -name '*.h' -print)
SCRIPTS := $(wildcard .ci/run .make/*.sh .make/*/*.sh .make/*/*.bash .make/*/*/*.sh */*.sh \
           tests/*/*.sh)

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

lint-python:
	@flake8 --max-line-length 100 $(wildcard docs/*/*.py tests/*/*.py tests/bench/*/*.py)
	@mypy --strict --no-error-summary --cache-dir $(BUILD)/mypy $(wildcard docs/*/*.py)

lint-cppcheck:
	@cppcheck -j$(JOBS) --quiet --std=c11 --language=c --enable=warning,performance,portability \
	    --inline-suppr --error-exitcode=1 -I. -DGATO_VERSION='"$(VERSION)"' \
	    $(call sources,common protocol server client)

lint-tidy: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(C_SOURCES))

$(BUILD)/tidy/%.ok: %.c .clang-tidy $(C_HEADERS)
	$(call say,TIDY,$<) mkdir -p $(@D) && \
	    { clang-tidy --quiet $< -- $(PREPROCESS) $(TEST_PREPROCESS) >$@.log 2>&1 || \
	      { cat $@.log; false; }; } && touch $@
