.PHONY: test-install

test-install: ## Test installing, the manual pages, the completions and the packages
	@$(DEPS) install build test install shells $(if $(shell command -v dpkg),deb)
	@$(SUBMAKE) installable
	GATO_BUILD_DIR=$(BUILD) python3 -B -m unittest discover --start-directory tests/install
