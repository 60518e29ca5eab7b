# The engine's matches, and the trainers of its estimates: see docs/engine.md.

MOVE_MS ?= 5
GAMES ?= 200
PARTS ?= small levels fours coach gomoku uct uct10
ROUNDS ?= 500
ENGINE_YARDSTICKS := $(patsubst %,$(BUILD)/obj/tests/unit/engine/%.o,match plain_lines uct)

.PHONY: bench-engine train-ultimate

$(BUILD)/bench/engine: $(BUILD)/obj/tests/bench/engine.o $(ENGINE_YARDSTICKS) $(COMMON)
$(BUILD)/bench/train_ultimate: $(BUILD)/obj/tests/bench/train_ultimate.o $(COMMON)
$(BUILD)/bench/engine $(BUILD)/bench/train_ultimate:
	$(call link,)

bench-engine: $(BUILD)/bench/engine ## Measure the computer's strength and speed (MOVE_MS, GAMES, PARTS)
	@$< $(MOVE_MS) $(GAMES) $(PARTS)

train-ultimate: ## Train Ultimate's network afresh by self-play (ROUNDS, about a second each)
	@$(SUBMAKE) BUILD=$(BUILD)/native CFLAGS="-O3 -march=native -ffast-math" \
	    $(BUILD)/native/bench/train_ultimate
	$(BUILD)/native/bench/train_ultimate $(ROUNDS) >$(BUILD)/weights.inc
	mv $(BUILD)/weights.inc common/engine/ultimate/weights.inc
