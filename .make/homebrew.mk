# On Apple Silicon, Homebrew's prefix is one that compilers do not search. And it keeps whatever
# macOS has an older copy of out of that prefix altogether, each in a folder of its own.

BREW := $(if $(filter Darwin,$(shell uname -s)),$(shell brew --prefix 2>/dev/null))

ifneq ($(BREW),)
export C_INCLUDE_PATH := $(BREW)/include$(C_INCLUDE_PATH:%=:%)
export LIBRARY_PATH := $(BREW)/lib$(LIBRARY_PATH:%=:%)
KEGS := $(foreach keg,ncurses libedit sqlite libpq,$(BREW)/opt/$(keg)/lib/pkgconfig:)
export PKG_CONFIG_PATH := $(subst : ,:,$(KEGS))$(PKG_CONFIG_PATH)
export PATH := $(PATH):$(BREW)/opt/llvm/bin
endif
