# The Spanish catalogue: every es.po under client/, merged, and again without accents for locales
# that have only ASCII. Where two files translate one text, that of client/words/ wins.

TRANSLATIONS := client/words/es.po \
                $(filter-out client/words/es.po,$(sort $(wildcard client/*/es.po client/*/*/es.po)))
LOCALES := $(BUILD)/locale
CATALOGUES := $(LOCALES)/es/LC_MESSAGES/gato.mo $(LOCALES)/es/LC_MESSAGES/gato-ascii.mo

ifeq ($(shell uname -s),Darwin)
CLIENT_LIBS += -lintl
endif

.PHONY: check-translations

$(BUILD)/gato: | $(CATALOGUES)

$(LOCALES)/gato.po: $(TRANSLATIONS) | $(BUILD)/packages-found
	$(call say,GEN,$@) mkdir -p $(@D) && msgcat --use-first --no-wrap -o $@ $^

$(LOCALES)/gato-ascii.po: $(LOCALES)/gato.po client/words/ascii.sed
	$(call say,GEN,$@) LC_ALL=C sed -f client/words/ascii.sed $< >$@

$(LOCALES)/es/LC_MESSAGES/%.mo: $(LOCALES)/%.po
	$(call say,GEN,$@) mkdir -p $(@D) && msgfmt --check-format -o $@ $<

$(LOCALES)/gato.pot: $(call sources,client)
	$(call say,GEN,$@) mkdir -p $(@D) && \
	    xgettext --from-code=UTF-8 --keyword=_ --keyword=N_ --no-wrap -o $@ $^

check-translations: $(LOCALES)/gato.pot $(LOCALES)/gato-ascii.po ## Fail if any text lacks its Spanish
	@msgmerge --quiet --no-fuzzy-matching -o $(LOCALES)/merged.po $(LOCALES)/gato.po $<
	@msgattrib --untranslated --no-obsolete $(LOCALES)/merged.po >&2
	@msgcmp --no-fuzzy-matching $(LOCALES)/gato.po $<
	@msgfmt --check-format -o /dev/null $(LOCALES)/merged.po
	@msgconv --to-code=ASCII $(LOCALES)/gato-ascii.po >/dev/null

test-programs: check-translations
