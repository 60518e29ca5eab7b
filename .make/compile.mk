# How C becomes programs. Every .c file under a folder belongs to that folder's archive.

WARNINGS := -Wall -Wextra -Wshadow -Wformat=2 -Wstrict-prototypes -Wmissing-prototypes \
            -Wvla -Wpointer-arith -Wundef $(if $(WERROR),-Werror)
SANITIZERS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)

# A check of every load and sum keeps the networks' loops from being vectorised, and makes a search
# 20 to 150 times as slow. This leaves them UBSan's checks of indices and shifts. They write nothing
# that threads share, and the fuzzers keep every check.
ifdef FAST_NETWORKS
NETWORK_OBJECTS := $(patsubst %,$(BUILD)/obj/common/engine/%/network.o,ultimate lines)
$(NETWORK_OBJECTS): SANITIZERS := $(if $(findstring undefined,$(SANITIZE)),\
                                  -fsanitize=bounds -fsanitize=shift -fno-sanitize-recover=all)
$(NETWORK_OBJECTS): override CFLAGS += -O2
endif

include .make/harden.mk

# Before make 4.4, $(shell) is not given the variables that a makefile exports.
pkg_config = $(shell PKG_CONFIG_PATH="$(PKG_CONFIG_PATH)" pkg-config $(1) 2>/dev/null)
HTTP_PARSER := $(if $(call pkg_config,--modversion libllhttp),llhttp,http_parser)
COMMON_PACKAGES := libuv libcjson openssl libutf8proc liburiparser libqrencode
SERVER_PACKAGES := sqlite3
CLIENT_PACKAGES := ncursesw libedit
LOADED_PACKAGES := libpq # not linked: the server loads it when it is given a URL
LIBRARY_HEADERS := $(patsubst -I%,-isystem %,$(call pkg_config,--cflags-only-I \
                   $(COMMON_PACKAGES) $(SERVER_PACKAGES) $(CLIENT_PACKAGES) $(LOADED_PACKAGES)))

PREPROCESS = -std=c11 -I. -D_XOPEN_SOURCE=700 -D_GNU_SOURCE -D_DARWIN_C_SOURCE \
             -DGATO_VERSION='"$(VERSION)"' $(if $(filter llhttp,$(HTTP_PARSER)),-DGATO_LLHTTP) \
             $(LIBRARY_HEADERS) $(CPPFLAGS)
TEST_PREPROCESS = -DGATO_BUILD_DIR='"$(abspath $(BUILD))"' -DGATO_SOURCE_DIR='"$(CURDIR)"'

COMMON_LIBS := $(call pkg_config,--libs $(COMMON_PACKAGES)) -lwslay -l$(HTTP_PARSER) -lm -pthread
ifeq ($(shell uname -s),Darwin)
COMMON_LIBS += -lintl
endif
SERVER_LIBS := $(call pkg_config,--libs $(SERVER_PACKAGES))
CLIENT_LIBS := $(call pkg_config,--libs $(CLIENT_PACKAGES))

sources = $(sort $(shell find $(1) -name node_modules -prune -o -name '*.c' -print))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out %/main.c,$(call sources,$(1))))
say = $(if $(V),,@printf '  %-4s %s\n' $(1) $(2);)

COMPILE = $(call say,CC,$<) mkdir -p $(@D) && \
          $(CC) $(PREPROCESS) $(WARNINGS) $(SANITIZERS) $(HARDEN_COMPILE) $(CFLAGS) \
          -MMD -MP -c $< -o $@
# $(call link,LIBRARIES) links the rule's objects and archives.
link = $(call say,LINK,$@) mkdir -p $(@D) && \
       $(CC) $(SANITIZERS) $(HARDEN_LINK) $(CFLAGS) $(LDFLAGS) \
       $(filter %.o %.a,$^) $(1) $(COMMON_LIBS) -o $@

COMMON := $(BUILD)/libcommon.a
SERVER := $(BUILD)/libserver.a
CLIENT := $(BUILD)/libclient.a

$(BUILD)/packages-found: .make/deps.sh
	@CC="$(CC)" CPPFLAGS="$(CPPFLAGS)" $(DEPS) check build
	@mkdir -p $(@D) && touch $@

$(BUILD)/obj/%.o: %.c | $(BUILD)/packages-found
	$(COMPILE)

$(BUILD)/obj/tests/%.o: PREPROCESS += $(TEST_PREPROCESS)

$(COMMON): $(call objects,common protocol)
$(SERVER): $(call objects,server)
$(CLIENT): $(call objects,client)
$(COMMON) $(SERVER) $(CLIENT):
	$(call say,AR,$@) mkdir -p $(@D) && rm -f $@ && $(AR) qcs $@ $^

$(BUILD)/gato-server: $(BUILD)/obj/server/main.o $(SERVER) $(COMMON)
	$(call link,$(SERVER_LIBS))

$(BUILD)/gato: $(BUILD)/obj/client/main.o $(CLIENT) $(COMMON)
	$(call link,$(CLIENT_LIBS))

$(BUILD)/tests/unit: $(call objects,tests/unit tests/support) $(SERVER) $(CLIENT) $(COMMON)
$(BUILD)/tests/e2e: $(call objects,tests/e2e tests/support) $(SERVER) $(CLIENT) $(COMMON)
$(BUILD)/tests/unit $(BUILD)/tests/e2e:
	$(call link,$(SERVER_LIBS) $(CLIENT_LIBS) $(call pkg_config,--libs criterion))

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
