$(BUILD)/obj/server/store/postgres/libpq.o: PREPROCESS += \
    -DGATO_LIBPQ_FOLDER='"$(call pkg_config,--variable=libdir libpq)"'
