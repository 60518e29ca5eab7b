# `make help` lists the targets. Parts with build steps of their own keep them in a *.mk file
# beside their source.

VERSION := 1.1.0
BUILD ?= build
CFLAGS ?= -O2 -g
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
DEPS := sh .make/deps.sh
# It starts a recipe's line, where the + lets it share the jobs of `make -j`.
SUBMAKE = +$(MAKE) --no-print-directory $(if $(findstring -j,$(MAKEFLAGS)),,-j$(JOBS))

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SUFFIXES:

include .make/homebrew.mk
include .make/compile.mk
include $(sort $(wildcard */*.mk */*/*.mk))
include .make/package.mk
include .make/lint.mk

.PHONY: all run serve deps test test-programs sanitized-programs test-sanitized clean help

all: $(BUILD)/gato-server $(BUILD)/gato ## Build gato-server and gato into build/

run: ## Install what is missing, build, and open the menu
	@$(DEPS) install build
	@$(SUBMAKE) all
	@$(BUILD)/gato $(ARGS)

serve: ## Install what is missing, build, and start a server (flags go in ARGS)
	@$(DEPS) install build
	@$(SUBMAKE) $(BUILD)/gato-server
	@$(BUILD)/gato-server $(ARGS)

deps: ## Install the packages for building, testing and installing (FOR="lint web" for more)
	@$(DEPS) install build test install $(FOR)

# The end-to-end tests mostly wait, so more of them run at once than there are cores.
test: deps ## Install what is missing and run the Criterion suites
	@$(SUBMAKE) test-programs
	$(BUILD)/tests/unit
	$(BUILD)/tests/e2e --jobs $$(($(JOBS) * 3))

test-programs: all $(BUILD)/tests/unit $(BUILD)/tests/e2e

SANITIZED := BUILD=$(BUILD)/sanitized CFLAGS="-O1 -g -fno-omit-frame-pointer" \
             SANITIZE=address,undefined FAST_NETWORKS=1

sanitized-programs:
	@$(SUBMAKE) $(SANITIZED) test-programs

# Criterion counts a leak or undefined behaviour as a pass unless the process aborts.
test-sanitized: ## Run the same suites under AddressSanitizer and UBSan
	@ASAN_OPTIONS=abort_on_error=1 UBSAN_OPTIONS=print_stacktrace=1:abort_on_error=1 \
	    $(MAKE) --no-print-directory $(SANITIZED) test

clean: ## Remove everything that was built
	rm -rf $(BUILD)

help: ## List these targets
	@sed -n 's/^\([a-z-]*\):.* ## \(.*\)/\1|\2/p' Makefile $(sort $(filter %.mk,$(MAKEFILE_LIST))) | \
	    awk -F'|' '{ printf "  make %-16s %s\n", $$1, $$2 }'
