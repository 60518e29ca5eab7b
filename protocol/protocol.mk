.PHONY: protocol

$(BUILD)/generate-protocol: $(BUILD)/obj/protocol/generate/main.o $(COMMON)
	$(call link,)

protocol: $(BUILD)/generate-protocol ## Remake schema.json and the tables of protocol/README.md
	$< schema >protocol/schema.json
	$< reference <protocol/README.md >$(BUILD)/protocol.md
	mv $(BUILD)/protocol.md protocol/README.md
