# The catalogues of phrases, for C and JavaScript alike. Each client/locale/LANGUAGE.po adds that
# language.

PO_FILES := $(sort $(wildcard client/locale/*.po))
LANGUAGES := $(basename $(notdir $(PO_FILES)))
LOCALES := $(BUILD)/locale
CATALOGUES := $(foreach name,gato gato-ascii,$(LANGUAGES:%=$(LOCALES)/%/LC_MESSAGES/$(name).mo))

XGETTEXT := xgettext --from-code=UTF-8 --keyword=_ --keyword=N_ --no-wrap --force-po
PHRASE_TABLES := protocol/causes.def common/engine/motifs.def
# A keyword names only one argument, so each of a motif's two texts takes a pass.
extract_tables = $(XGETTEXT) --language=C --keyword=CAUSE:4 --keyword=MOTIF:3 -o $@ $(PHRASE_TABLES) && \
    $(XGETTEXT) --language=C --keyword=MOTIF:4 --join-existing -o $@ $(PHRASE_TABLES)
SCRIPT_SOURCES := $(sort $(shell find client/web -name '*.js'))

# The completions offer these for --lang.
$(BUILD)/obj/client/options.o: $(PO_FILES)
PREPROCESS += -DGATO_LANGUAGES='"$(LANGUAGES)"'

.PHONY: check-translations $(LANGUAGES:%=check-translations-%)

$(BUILD)/gato: | $(CATALOGUES)

$(LOCALES)/%/LC_MESSAGES/gato.mo: client/locale/%.po | $(BUILD)/packages-found
	$(call say,GEN,$@) mkdir -p $(@D) && msgfmt --check-format -o $@ $<

# For terminals that have only ASCII. Two texts may become the same.
$(LOCALES)/%/LC_MESSAGES/gato-ascii.mo: client/locale/%.po client/words/ascii.sed | $(BUILD)/packages-found
	$(call say,GEN,$@) mkdir -p $(@D) && LC_ALL=C sed -f client/words/ascii.sed $< | \
	    LC_ALL=C.UTF-8 iconv -f UTF-8 -t ASCII//TRANSLIT | msguniq --use-first | msgfmt -o $@ -

$(LOCALES)/gato.pot: $(call sources,client common protocol/record) $(PHRASE_TABLES) $(SCRIPT_SOURCES)
	$(call say,GEN,$@) mkdir -p $(@D) && \
	    $(extract_tables) && \
	    $(XGETTEXT) --language=C --join-existing -o $@ $(filter-out %.js %.def,$^) && \
	    $(XGETTEXT) --language=JavaScript --join-existing -o $@ $(SCRIPT_SOURCES)

check-translations: $(LANGUAGES:%=check-translations-%) ## Fail if any text lacks a translation

$(LANGUAGES:%=check-translations-%): check-translations-%: client/locale/%.po $(LOCALES)/gato.pot
	@msgmerge --quiet --no-fuzzy-matching -o $(LOCALES)/$*.checked $^
	@msgattrib --untranslated --no-obsolete $(LOCALES)/$*.checked >&2
	@msgcmp --no-fuzzy-matching $^
	@msgfmt --check-format -o /dev/null $(LOCALES)/$*.checked

test-programs: check-translations
