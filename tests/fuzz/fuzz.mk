# Coverage-guided fuzzing of everything that gato parses itself: see docs/reliability.md.

FUZZ_ALL := $(basename $(notdir $(wildcard tests/fuzz/targets/*.c)))
FUZZ_TARGETS ?= $(FUZZ_ALL)
FUZZ_SECONDS ?= 60
FUZZ_PARTS := $(filter-out %/main.c,$(wildcard tests/fuzz/*.c)) tests/sim/judge.c \
              $(wildcard tests/support/model/*.c)
FUZZ_PARTS := $(FUZZ_PARTS:%.c=$(BUILD)/obj/%.o) $(SERVER) $(CLIENT) $(COMMON)

.PHONY: fuzz fuzzers test-fuzz-seeds

$(FUZZ_ALL:%=$(BUILD)/fuzzers/%): $(BUILD)/fuzzers/%: $(BUILD)/obj/tests/fuzz/targets/%.o $(FUZZ_PARTS)
	$(call link,-fsanitize=fuzzer $(SERVER_LIBS) $(CLIENT_LIBS))

$(FUZZ_ALL:%=$(BUILD)/replay/%): $(BUILD)/replay/%: $(BUILD)/obj/tests/fuzz/targets/%.o \
                                 $(BUILD)/obj/tests/fuzz/main.o $(FUZZ_PARTS)
	$(call link,$(SERVER_LIBS) $(CLIENT_LIBS))

# The engine parses nothing, and following its branches would only slow and distract a fuzzer.
$(BUILD)/obj/common/engine/%.o: override CFLAGS := $(filter-out -fsanitize=fuzzer-no-link,$(CFLAGS))

fuzzers:
	@$(SUBMAKE) BUILD=$(BUILD)/fuzz CC=clang SANITIZE=address,undefined \
	    CFLAGS="-O1 -g -fno-omit-frame-pointer -fsanitize=fuzzer-no-link" \
	    $(FUZZ_TARGETS:%=$(BUILD)/fuzz/fuzzers/%)

fuzz: fuzzers ## Fuzz the parsers with clang's libFuzzer (FUZZ_SECONDS of CPU each, FUZZ_TARGETS)
	@for target in $(FUZZ_TARGETS); do \
	    sh tests/fuzz/run.sh $(BUILD)/fuzz $$target $(FUZZ_SECONDS) $(FUZZ_FLAGS) || exit; done

test-fuzz-seeds: $(FUZZ_ALL:%=$(BUILD)/replay/%) ## Run each fuzz target on its seeds, with any compiler
	@for target in $(FUZZ_ALL); do $(BUILD)/replay/$$target tests/fuzz/seeds/$$target/* || exit; done
