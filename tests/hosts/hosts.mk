.PHONY: test-hosts

test-hosts: ## Play between separate hosts, in network namespaces of its own
	@$(DEPS) install build test hosts
	@$(SUBMAKE) all
	python3 tests/hosts/play.py $(BUILD)
