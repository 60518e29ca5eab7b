# The usual hardening, chosen by what the compiler says of itself. It comes before CFLAGS and
# LDFLAGS, so those win. HARDEN=0 leaves it out, and so does a sanitizer, whose reports it blurs.

HARDEN ?= $(if $(SANITIZE)$(findstring -fsanitize,$(CC) $(CFLAGS)),0,1)

ifeq ($(HARDEN),1)
PREDEFINED := $(shell $(CC) $(CPPFLAGS) $(CFLAGS) -dM -E - </dev/null 2>/dev/null | cut -d' ' -f2)
predefines = $(filter $(1),$(PREDEFINED))

HARDEN_COMPILE := -fstack-protector-strong

# Fortifying needs the optimiser, and a level that is already set stays.
ifeq ($(call predefines,__OPTIMIZE__ _FORTIFY_SOURCE),__OPTIMIZE__)
HARDEN_COMPILE += -D_FORTIFY_SOURCE=2
endif

ifneq ($(call predefines,__linux__),)
HARDEN_COMPILE += -fPIE \
                  $(if $(call predefines,__x86_64__),-fstack-clash-protection -fcf-protection) \
                  $(if $(call predefines,__aarch64__),-mbranch-protection=standard)
HARDEN_LINK := -pie -Wl,-z,relro,-z,now,-z,noexecstack
endif
endif
