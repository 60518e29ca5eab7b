.PHONY: test-threads

# ThreadSanitizer breaks Criterion's runner, so only the server is built with it.
test-threads: deps ## Run the server's searches and checkpoints under ThreadSanitizer
	@$(SUBMAKE) $(BUILD)/tests/e2e
	@$(SUBMAKE) BUILD=$(BUILD)/threads CFLAGS="-O1 -g" SANITIZE=thread $(BUILD)/threads/gato-server
	GATO_TEST_SERVER=$(BUILD)/threads/gato-server $(BUILD)/tests/e2e --filter 'threads/*'
