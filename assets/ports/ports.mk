# What the builds for the browser and for Windows share. Each is this Makefile again, with SYSTEM set
# and a BUILD of its own, and with libraries that are compiled from Debian's sources.
LIBRARY_BUILD ?= $(BUILD)/libraries
PORT_CFLAGS ?= -O2
SOURCE_PACKAGES := libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype libogg libvorbis expat zlib \
                   libzip jansson utf8proc
LIBRARY_VERSIONS := $(LIBRARY_BUILD)/source/versions.txt

# $(MAKE) $(call cross,SYSTEM) GOAL builds in $(call cross_build,SYSTEM), after libraries-SYSTEM.
cross_build = $(BUILD)/cross-$(1)
cross = --no-print-directory SYSTEM=$(1) BUILD=$(call cross_build,$(1)) LIBRARY_BUILD=$(LIBRARY_BUILD) \
        CFLAGS="$(PORT_CFLAGS)"

$(LIBRARY_VERSIONS): | $(AFTER_DEPS) $(AFTER_CLEAN)
	@echo "  Fetching the libraries' sources"
	@sh assets/ports/sources.sh $(@D) $(SOURCE_PACKAGES)

libraries-web libraries-windows: libraries-%: $(LIBRARY_VERSIONS)
	@sh .ci/deps --check-set $*
	@[ -f $(LIBRARY_BUILD)/$*/libraries.a ] || echo "  Compiling the libraries for $*"
	@$(MAKE) -s --no-print-directory -f assets/ports/libraries.make SYSTEM=$* LIBRARY_BUILD=$(LIBRARY_BUILD)

# $(call bundle,SYSTEM,FOLDER) puts assets/, levels/, fonts/ and licences/ in the folder.
bundle = sh assets/ports/bundle.sh $(1) $(LIBRARY_BUILD)/source $(2)

ifneq ($(SYSTEM),linux)
include assets/ports/toolchain.make
LIBRARY_FLAGS = $(PORT_INCLUDES)
LIBRARY_LIBS = $(LIBRARY_BUILD)/$(SYSTEM)/libraries.a
LIBRARIES :=
endif

.PHONY: libraries-web libraries-windows
