# The browser client is built into gato-server, so that the program needs no files beside it.

WEB_ROOT := client/web
WEB_FILES := $(sort $(filter %.html %.js %.css %.svg %.webmanifest,$(shell find $(WEB_ROOT) -type f)))

# The folders are prerequisites too, so that removing a file is noticed.
$(BUILD)/assets.c: server/embed.sh $(WEB_FILES) $(shell find $(WEB_ROOT) -type d)
	$(call say,GEN,$@) mkdir -p $(@D) && sh server/embed.sh $(WEB_ROOT) $(WEB_FILES) >$@

$(BUILD)/obj/assets.o: $(BUILD)/assets.c server/net/assets.h | $(BUILD)/packages-found
	$(COMPILE)

$(SERVER): $(BUILD)/obj/assets.o
