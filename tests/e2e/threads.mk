.PHONY: test-threads threads-programs

# ThreadSanitizer breaks Criterion's runner, so only the programs are built with it.
threads-programs:
	@$(SUBMAKE) BUILD=$(BUILD)/threads CFLAGS="-O1 -g" SANITIZE=thread FAST_NETWORKS=1 \
	    $(BUILD)/threads/gato-server $(BUILD)/threads/gato

test-threads: deps ## Run the server's searches and checkpoints, and --threads, under ThreadSanitizer
	@$(SUBMAKE) $(BUILD)/tests/e2e threads-programs
	GATO_TEST_SERVER=$(BUILD)/threads/gato-server GATO_TEST_CLIENT=$(abspath $(BUILD))/threads/gato \
	    $(BUILD)/tests/e2e --filter 'threads*/*'
