# The trainers of the engine for line boards, and its openings: see docs/engine.md.

LINES_GAMES ?= 20000
LINES_NODES ?= 1200
LINES_EPOCHS ?= 8
LINES_TOOLS := $(addprefix $(BUILD)/bench/,train_lines_play train_lines_fit train_lines_worth \
               level_openings)

.PHONY: train-lines train-worths level-openings

$(BUILD)/bench/train_lines_fit: $(BUILD)/obj/tests/bench/train_lines_samples.o
$(LINES_TOOLS): $(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o $(ENGINE_YARDSTICKS) $(COMMON)
	$(call link,$(COMMON))

# The games of earlier rounds are kept, and their number seeds the next.
train-lines: $(BUILD)/bench/train_lines_play ## Play a round of games and refit gomoku's network to all rounds
	@$(SUBMAKE) BUILD=$(BUILD)/native CFLAGS="-O3 -march=native -ffast-math" \
	    $(BUILD)/native/bench/train_lines_fit
	touch $(BUILD)/lines-games.txt
	$< $(LINES_GAMES) $(LINES_NODES) $$(wc -l <$(BUILD)/lines-games.txt) >>$(BUILD)/lines-games.txt
	$(BUILD)/native/bench/train_lines_fit $(LINES_EPOCHS) <$(BUILD)/lines-games.txt \
	    >$(BUILD)/lines-weights.inc
	mv $(BUILD)/lines-weights.inc common/engine/lines/weights.inc

train-worths: $(BUILD)/bench/train_lines_worth ## Refit the estimate of other line boards by self-play
	$< >$(BUILD)/worth.inc
	mv $(BUILD)/worth.inc common/engine/lines/worth.inc

level-openings: $(BUILD)/bench/level_openings ## Find gomoku openings that favour neither side
	$< gomoku 200 250000 1 >$(BUILD)/level-openings.txt
	mv $(BUILD)/level-openings.txt tests/bench/gomoku-openings.txt
