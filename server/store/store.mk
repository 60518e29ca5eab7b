# The PostgreSQL store's SQL is built into gato-server: see server/store/postgres/schema.h.

POSTGRES := server/store/postgres
# $(call c_text,NAME,FILES) writes the files as one C string.
c_text = echo 'const char $(1)[] = {' && cat $(2) | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g' && \
         echo '0};'

$(BUILD)/sql.c: $(wildcard $(POSTGRES)/*/*.sql)
	$(call say,GEN,$@) mkdir -p $(@D) && { \
	    $(call c_text,SQL_STEP_1,$(POSTGRES)/steps/1.sql) && \
	    $(call c_text,SQL_ROUTINES,$(sort $(wildcard $(POSTGRES)/routines/*.sql))); } >$@

$(BUILD)/obj/sql.o: $(BUILD)/sql.c
	$(COMPILE)

$(SERVER): $(BUILD)/obj/sql.o

$(BUILD)/obj/$(POSTGRES)/libpq.o: PREPROCESS += \
    -DGATO_LIBPQ_FOLDER='"$(call pkg_config,--variable=libdir libpq)"'
