.PHONY: test-threads

# ThreadSanitizer breaks Criterion's runner, so only the programs are built with it.
test-threads: deps ## Run the server's searches and checkpoints, and --threads, under ThreadSanitizer
	@$(SUBMAKE) $(BUILD)/tests/e2e
	@$(SUBMAKE) BUILD=$(BUILD)/threads CFLAGS="-O1 -g" SANITIZE=thread $(BUILD)/threads/gato-server $(BUILD)/threads/gato
	GATO_TEST_SERVER=$(BUILD)/threads/gato-server GATO_TEST_CLIENT=$(abspath $(BUILD))/threads/gato \
	    $(BUILD)/tests/e2e --filter 'threads*/*'
