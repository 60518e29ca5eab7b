.PHONY: test-releases

test-releases: ## Build each past release from git, and try its files and programs with today's
	@$(DEPS) install build test
	@$(SUBMAKE) all
	@sh tests/releases/build.sh $(abspath $(BUILD)) $(JOBS)
	@sh tests/releases/run.sh $(abspath $(BUILD))
