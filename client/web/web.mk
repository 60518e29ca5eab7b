# The page's phrases: those of each language's catalogue that its scripts use, as one module.

PAGE_CATALOGUES := $(BUILD)/web/generated/catalogues.js
PAGE_MODULES += $(PAGE_CATALOGUES)

$(BUILD)/web/page.pot: $(PHRASE_TABLES) $(SCRIPT_SOURCES) | $(BUILD)/packages-found
	$(call say,GEN,$@) mkdir -p $(@D) && \
	    $(extract_tables) && \
	    $(XGETTEXT) --language=JavaScript --join-existing -o $@ $(SCRIPT_SOURCES)

$(PAGE_CATALOGUES): client/web/text/catalogues.sh $(BUILD)/web/page.pot $(PO_FILES)
	$(call say,GEN,$@) mkdir -p $(@D) && sh $^ >$@
