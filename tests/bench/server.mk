include tests/bench/peers/peers.mk

.PHONY: bench bench-peers bench-programs soak

BENCH_PYTHON = BUILD=$(BUILD) GATO_BUILD_DIR=$(BUILD) PYTHONPATH=tests/support python3 -B

$(BUILD)/bench/load: $(BUILD)/obj/tests/bench/server/load/main.o \
                     $(call objects,tests/bench/server/load) $(COMMON)
$(BUILD)/bench/relay: $(BUILD)/obj/tests/bench/server/relay/main.o $(COMMON)
$(BUILD)/bench/load $(BUILD)/bench/relay:
	$(call link,)

bench-programs: $(BUILD)/gato-server $(BUILD)/bench/load $(BUILD)/bench/relay

bench: bench-programs ## Measure the server beside a bare relay (ONLY="cpu memory" for parts)
	@$(if $(filter cluster,$(or $(ONLY),cluster)),$(DEPS) install postgres)
	$(BENCH_PYTHON) tests/bench/server/bench.py $(ONLY)

bench-peers: bench-programs tests/bench/peers/node_modules ## The same beside Colyseus and boardgame.io
	$(BENCH_PYTHON) tests/bench/server/bench.py peers

soak: bench-programs ## Kill, starve and churn servers, for 40 minutes (ONLY="kills" for parts)
	@$(if $(filter cluster,$(or $(ONLY),cluster)),$(DEPS) install postgres cluster hosts)
	$(BENCH_PYTHON) tests/bench/server/soak.py $(ONLY)
