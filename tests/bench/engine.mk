# The engine's matches, and the trainer of Ultimate's network: see docs/engine.md.

MOVE_MS ?= 5
GAMES ?= 200
PARTS ?= speed release strengths top small levels fours coach gomoku uct uct10
BOARDS ?= gomoku ultimate-count ultimate gomoku-exact 20x20k5
ULTIMATE_GAMES ?= 100000
ULTIMATE_NODES ?= 1000
ULTIMATE_STEPS ?= 60000
ENGINE_YARDSTICKS := $(patsubst %,$(BUILD)/obj/tests/unit/engine/%.o,match plain_lines uct)
ULTIMATE_TOOLS := $(BUILD)/bench/train_ultimate $(BUILD)/bench/train_ultimate_games

.PHONY: bench-engine train-ultimate

$(BUILD)/bench/engine: $(BUILD)/obj/tests/bench/engine.o $(ENGINE_YARDSTICKS) $(COMMON)
	$(call link,)

$(ULTIMATE_TOOLS): $(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o $(COMMON)
	$(call link,)

bench-engine: $(BUILD)/bench/engine $(BUILD)/gato ## Measure the computer's strength and speed (MOVE_MS, GAMES, PARTS, BOARDS)
	@$(if $(filter-out release,$(PARTS)),$< $(MOVE_MS) $(GAMES) $(filter-out release,$(PARTS)))
	@$(if $(filter release,$(PARTS)),sh tests/bench/engine_release.sh $(BUILD) $(MOVE_MS) $(GAMES) $(JOBS) $(BOARDS))

# The games of earlier rounds are kept, and their size seeds the next.
train-ultimate: $(BUILD)/bench/train_ultimate_games ## Play a round of games and refit Ultimate's network to all rounds
	@$(SUBMAKE) BUILD=$(BUILD)/native CFLAGS="-O3 -march=native -ffast-math" \
	    $(BUILD)/native/bench/train_ultimate
	touch $(BUILD)/ultimate-games
	$< $(ULTIMATE_GAMES) $(ULTIMATE_NODES) $$(($$(wc -c <$(BUILD)/ultimate-games) / 100 + 1)) \
	    >>$(BUILD)/ultimate-games
	$(BUILD)/native/bench/train_ultimate $(ULTIMATE_STEPS) $(if $(AFRESH),afresh) \
	    <$(BUILD)/ultimate-games >$(BUILD)/ultimate-weights.inc
	mv $(BUILD)/ultimate-weights.inc common/engine/ultimate/weights.inc
