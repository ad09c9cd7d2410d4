# `make help` lists the targets. CC, CFLAGS, BUILD, JOBS, PREFIX and DESTDIR can be overridden.
BUILD ?= build
CFLAGS ?= -O2 -g
PREFIX ?= /usr/local
JOBS ?= $(shell nproc)

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:

# Prerequisites that make a target wait for `deps` or `clean` when the command line names them.
AFTER_DEPS := $(filter deps,$(MAKECMDGOALS))
AFTER_CLEAN := $(filter clean,$(firstword $(MAKECMDGOALS)))

# Use every core, unless -j was given or a parent make decides. Parallel goals run in any order, so
# several goals get this only when they all just build and test: `make test install` must stop at a
# failed test, and `make test bench` must time an idle machine.
OTHER_GOALS := $(filter-out deps,$(MAKECMDGOALS))
ORDERED_GOALS := $(and $(word 2,$(OTHER_GOALS)), \
                       $(filter-out $(AFTER_CLEAN) all test test-% $(BUILD)/%,$(OTHER_GOALS)))
# Make 4.3 hides -j from $(MAKEFLAGS) here. One on its command line wins over ours anyway.
JOBS_GIVEN := $(filter -j% --jobs%,$(MAKEFLAGS) $(shell echo "$$MAKEFLAGS"))
ifeq ($(MAKELEVEL)$(ORDERED_GOALS)$(JOBS_GIVEN),0)
MAKEFLAGS += -j$(JOBS)
endif

# A folder of game/ may include only from those before it. Those up to session know no SDL.
CORE_LAYERS := base collision content level sim replay bot editor modes profile session
SDL_LAYERS := platform view app

# A folder with one of these names is built only for the systems that list it.
SYSTEM := linux
FOLDERS_linux := linux posix desktop
FOLDERS_windows := windows desktop bundled
FOLDERS_web := web posix bundled
SYSTEM_FOLDERS := $(sort $(FOLDERS_linux) $(FOLDERS_windows) $(FOLDERS_web))
FOREIGN := $(filter-out $(FOLDERS_$(SYSTEM)),$(SYSTEM_FOLDERS))
native = $(strip $(foreach file,$(1),$(if $(filter $(FOREIGN),$(subst /, ,$(file))),,$(file))))

find_c = $(call native,$(sort $(shell find $(1) -name '*.c' 2>/dev/null)))
CORE_SOURCES := $(call find_c,$(addprefix game/,$(CORE_LAYERS)))
MAIN_SOURCE := game/app/main.c
SOURCES := $(CORE_SOURCES) $(filter-out $(MAIN_SOURCE),$(call find_c,$(addprefix game/,$(SDL_LAYERS))))

# Expanded on first use, so that `make deps run` asks pkg-config only after the packages are there.
LIBRARIES := sdl2 SDL2_image SDL2_mixer SDL2_ttf vorbisfile ogg fontconfig expat zlib jansson libutf8proc libzip
once = $(if $(once_$(1)),,$(eval once_$(1) := $$(shell $(2) 2>/dev/null)))$(once_$(1))
LIBRARY_FLAGS = $(patsubst -I%,-isystem %,$(call once,INCLUDES,pkg-config --cflags-only-I $(LIBRARIES))) \
                $(NO_INTRINSICS)
# SDL.h would bring in every x86 intrinsic, which takes longer to parse than most files do.
NO_INTRINSICS := $(foreach set,IMM MM XMM EMM PMM,-DSDL_DISABLE_$(set)INTRIN_H)
LIBRARY_LIBS = $(call once,LIBRARY_LIBS,pkg-config --libs $(LIBRARIES))

# Replays match across compilers and CPUs only without fused multiply-add, so these follow CFLAGS.
LANGUAGE := -std=c11 -ffp-contract=off -fno-math-errno -Igame -I$(BUILD)/generated
# POSIX is declared only for these files, so that a call to it elsewhere fails `make strict`.
POSIX := -D_XOPEN_SOURCE=700
POSIX_FILES := game/base/os/% $(addprefix game/platform/,linux/% posix/% web/%) tests/%
posix_for = $(if $(filter $(POSIX_FILES),$(1)),$(POSIX))
WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2
SANITIZE := -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all \
            -fno-omit-frame-pointer
COMPILE = $(CC) $(CPPFLAGS) $(CFLAGS) $(LANGUAGE) $(call posix_for,$<) $(WARNINGS) \
          $(LIBRARY_FLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))
sanitized = $(patsubst %.c,$(BUILD)/sanitized/%.o,$(1))

all: $(BUILD)/pushout ## Build the game

run: $(BUILD)/pushout ## Build and play
	$(BUILD)/pushout

FIRST_LEVEL = $(firstword $(sort $(wildcard levels/campaign/*.lvl)))
demo: $(BUILD)/pushout ## The bot plays the first level with no display and leaves a screenshot
	$(BUILD)/pushout bot $(FIRST_LEVEL)
	$(BUILD)/pushout shot $(FIRST_LEVEL) --tick 900 -o $(BUILD)/demo.png
	@echo "The screenshot is $(BUILD)/demo.png"

$(BUILD)/pushout: $(call objects,$(MAIN_SOURCE)) $(BUILD)/libpushout.a | $(BUILD)/assets
	$(LINK) $^ $(LIBRARY_LIBS) -lm -o $@

$(BUILD)/libpushout.a: $(call objects,$(SOURCES))
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/obj/%.o: %.c $(BUILD)/flags | have-libraries
	@mkdir -p $(@D)
	@echo "  CC $<"
	@$(COMPILE) $(if $(filter tests/%,$<),-Itests) -c $< -o $@

# The program looks for its data beside itself, so BUILD may be anywhere.
$(BUILD)/assets: $(AFTER_CLEAN)
	@mkdir -p $(@D)
	@ln -sfn "$(CURDIR)/assets" $@ && ln -sfn "$(CURDIR)/levels" $(@D)/levels

# Definitions of release 1.0, as in its replays, lack what these files say: see game/content/read.c.
BUILT_IN_DEFS := $(wildcard $(patsubst %,assets/defs/%.def,attacks boss_attacks bullets ships))
BUILT_IN_DEFS += game/content/ship/first_upgrades.def
BUILT_IN_DEFS += $(patsubst %,assets/themes/%.def,dock foundry cryo reactor)
$(BUILD)/generated/built_in_defs.inc: $(BUILT_IN_DEFS) $(AFTER_CLEAN)
	@mkdir -p $(@D)
	@sed -e '/^format/d' -e '/^\/\//d' $(BUILT_IN_DEFS) | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g' > $@

# For maps in packs, which may not read outside them: see game/level/tiled/import/map_files.c.
$(BUILD)/generated/stock_tileset.inc: assets/tiled/pushout.tsx $(AFTER_CLEAN)
	@mkdir -p $(@D)
	@sed 's|<data.*</data>||' $< | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g' > $@

GENERATED := $(BUILD)/generated/built_in_defs.inc $(BUILD)/generated/stock_tileset.inc
have-libraries tidy strict: | $(GENERATED)

# Another compiler or other flags rebuild everything.
$(BUILD)/flags: FORCE $(AFTER_CLEAN)
	@mkdir -p $(@D)
	@echo '$(CC) $(CPPFLAGS) $(CFLAGS)' | cmp -s - $@ || echo '$(CC) $(CPPFLAGS) $(CFLAGS)' > $@

have-libraries: | $(AFTER_DEPS)
	@$(if $(LIBRARIES),sh .ci/deps --check $(LIBRARIES))

for_goals = $(if $(filter $(1),$(MAKECMDGOALS)),$(2))
deps: ## Install the missing packages, for the goals named with it
	@sh .ci/deps play $(if $(filter-out deps all run demo install dist deb web windows,$(MAKECMDGOALS)),test) \
	    $(call for_goals,deb,package) $(call for_goals,web %-web %-web-quick,web) \
	    $(call for_goals,windows %-windows %-windows-quick,windows) \
	    $(call for_goals,test-web%,browser) $(call for_goals,test-windows%,wine)

clean: ## Remove everything built
	rm -rf $(BUILD)

help: ## List the targets
	@grep -hE '^[a-zA-Z%-]+:.*## ' $(MAKEFILE_LIST) | sed 's/:.*## /\t/' | \
	    awk -F'\t' '{ printf "  %-16s %s\n", $$1, $$2 }'

.PHONY: all run demo have-libraries deps clean help FORCE

include tests/tests.mk $(wildcard tests/*/*.mk assets/*/*.mk)
-include $(shell find $(BUILD)/obj $(BUILD)/sanitized -name '*.d' 2>/dev/null)
