.PHONY: test-postgres

$(BUILD)/tests/postgres: $(call objects,tests/postgres tests/support) $(SERVER) $(CLIENT) $(COMMON)
	$(call link,$(SERVER_LIBS) $(CLIENT_LIBS) $(call pkg_config,--libs criterion))

test-programs: $(BUILD)/tests/postgres

test-postgres: ## Run the store's tests on a private PostgreSQL, with faults that only it has
	@$(DEPS) install build test postgres
	@$(SUBMAKE) all $(BUILD)/tests/unit $(BUILD)/tests/postgres
	GATO_BUILD_DIR=$(BUILD) PYTHONPATH=tests/support python3 -B tests/postgres/run.py
