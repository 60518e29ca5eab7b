# The seeded simulation of the server's core and store, alone and as one of several: see docs/reliability.md.

SEED ?= 1
STEPS ?= 30000
PLAY ?= rooms tournaments cluster cluster-tournaments

.PHONY: sim

$(BUILD)/tests/sim: $(BUILD)/obj/tests/sim/main.o \
                    $(call objects,tests/sim tests/support/model) \
                    $(BUILD)/obj/tests/support/disk.o $(SERVER) $(COMMON)
	$(call link,$(SERVER_LIBS))

sim: $(BUILD)/tests/sim ## Simulate servers through faults, checking each step (SEED, STEPS, PLAY)
	@for play in $(PLAY); do $< $(SEED) $(STEPS) $$play || exit; done

test-programs: sim

