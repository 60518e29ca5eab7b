# The engine's matches, and the trainer of Ultimate's network.

ROUNDS ?= 1500
NETWORK_WEIGHTS := common/engine/ultimate/weights.inc

.PHONY: train-engine

$(BUILD)/bench/train: $(BUILD)/obj/tests/bench/train.o $(COMMON)
	$(call link,)

train-engine: ## Train Ultimate's network afresh by self-play (ROUNDS=N, about a second each)
	@$(SUBMAKE) BUILD=$(BUILD)/native CFLAGS="-O3 -march=native -ffast-math" $(BUILD)/native/bench/train
	$(BUILD)/native/bench/train $(ROUNDS) >$(BUILD)/weights.inc
	mv $(BUILD)/weights.inc $(NETWORK_WEIGHTS)
