# One test program for each folder of tests/ that holds test_*.c. They link the ordinary build, or
# with SANITIZED=1 a second one under ASan and UBSan, which is about three times as slow.
TESTED := $(if $(SANITIZED),$(BUILD)/sanitized,$(BUILD))
SUITES := $(filter-out support $(SYSTEM_FOLDERS),$(sort $(patsubst tests/%/,%,$(dir $(wildcard tests/*/test_*.c)))))
SUPPORT_SOURCES := $(wildcard tests/support/*.c)
CHECK_LIBS = $(call once,CHECK_LIBS,pkg-config --libs check)
SUITE_LIBS = -Wl,--as-needed $(CHECK_LIBS) $(LIBRARY_LIBS) -lchipmunk -lm
TEST_ENV = PUSHOUT=$(abspath $(TESTED)/pushout) \
           SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy \
           LSAN_OPTIONS=suppressions=$(CURDIR)/tests/support/leaks.supp:print_suppressions=0

# The longest start first, so that no core waits for one of them at the end.
LONGEST_SUITES := sim app view bot soak platform pins

test: test-layers test-kinds $(addprefix test-,$(LONGEST_SUITES) $(SUITES)) ## Run every test; test-sim and the like run one folder

sanitize: ## Run every test under ASan and UBSan; SANITIZED=1 does that for test-sim and the like
	@$(MAKE) test SANITIZED=1

thorough: ## The suites that sample, with all their seeds and ticks
	@THOROUGH=1 $(MAKE) test-pins test-view test-sim test-editor

test-layers:
	@sh tests/layers.sh "$(CORE_LAYERS)" "$(SDL_LAYERS)" "$(SYSTEM_FOLDERS)"

test-kinds:
	@sh tests/kinds.sh

# A suite's output is printed when it ends, so that parallel suites do not mix their lines.
$(addprefix test-,$(SUITES)): test-%: $(TESTED)/suites/%
	@$(TEST_ENV) $< >$<.log 2>&1; status=$$?; cat $<.log; exit $$status

test-defs: test-content # the name that release 1.0 gave it

# These drive the program itself.
test-app test-window: $(TESTED)/pushout

.SECONDEXPANSION:
$(BUILD)/suites/%: $$(call objects,$$(wildcard tests/$$*/*.c)) \
                   $(BUILD)/libsupport.a $(BUILD)/libpushout.a
	@mkdir -p $(@D)
	@$(LINK) $^ $(SUITE_LIBS) -o $@

$(BUILD)/sanitized/suites/%: $$(call sanitized,$$(wildcard tests/$$*/*.c)) \
                             $(BUILD)/sanitized/libsupport.a $(BUILD)/sanitized/libpushout.a
	@mkdir -p $(@D)
	@$(LINK) $(SANITIZE) $^ $(SUITE_LIBS) -o $@

# Tests are long and run once, so they are quicker to run than to optimise.
SUITE_OBJECTS := $(call objects,$(wildcard tests/*/test_*.c))
$(SUITE_OBJECTS): private override CFLAGS += -Og -g1
$(call objects,$(wildcard $(SUITES:%=tests/%/*.c)) $(SUPPORT_SOURCES)): private WARNINGS += -Wno-conversion
$(SUITE_OBJECTS) $(call objects,$(SUPPORT_SOURCES)): | have-test-libraries

# From the objects, since an archive would hide a function that two files define.
$(BUILD)/sanitized/pushout: $(call sanitized,$(MAIN_SOURCE) $(SOURCES)) | $(BUILD)/assets
	@$(LINK) $(SANITIZE) $^ $(LIBRARY_LIBS) -lm -o $@

$(BUILD)/sanitized/libpushout.a: $(call sanitized,$(SOURCES))
$(BUILD)/sanitized/libsupport.a: $(call sanitized,$(SUPPORT_SOURCES))
$(BUILD)/libsupport.a: $(call objects,$(SUPPORT_SOURCES))
$(BUILD)/sanitized/libpushout.a $(BUILD)/sanitized/libsupport.a $(BUILD)/libsupport.a:
	@rm -f $@
	@$(AR) rcs $@ $^

# Compiling is over a third of a first run, so only the code that the tests spend their time in gets -O1,
# and debug information is only the lines that a sanitizer's report needs.
HOT_SOURCES := game/base/% game/collision/% game/sim/% game/bot/% game/view/canvas/%

$(BUILD)/sanitized/%.o: %.c $(BUILD)/flags | have-test-libraries
	@mkdir -p $(@D)
	@echo "  CC $< (sanitized)"
	@$(COMPILE) $(if $(filter $(HOT_SOURCES),$<),-O1,-Og) -g1 $(SANITIZE) -Itests \
	    $(if $(filter tests/%,$<),-Wno-conversion) -c $< -o $@

have-test-libraries: have-libraries
	@sh .ci/deps --check check

FILES ?= $(sort $(shell find game tests assets -name node_modules -prune -o -name '*.[ch]' -print))

format format-check tidy strict lint-shell mutants: | $(AFTER_DEPS)

format: ## Format the code
	@clang-format -i $(FILES)

format-check:
	@clang-format --dry-run -Werror $(FILES)

tidy: ## Run clang-tidy; FILES="..." picks some
	@echo $(call native,$(filter %.c,$(FILES))) | xargs -r -n 8 -P $(JOBS) sh -c \
	    'clang-tidy --quiet "$$@" -- $(WEB_TARGET) $(LANGUAGE) $(POSIX) $(LIBRARY_FLAGS) -Itests -fno-caret-diagnostics' tidy

lint-shell: ## Run ShellCheck on the scripts
	@shellcheck --severity=warning --external-sources .ci/* $(shell find assets tests -name node_modules -prune -o -name '*.sh' -print)

STRICT_FILES = $(call native,$(filter-out tests/%,$(filter %.c,$(FILES))))
compile_strictly = echo $(1) | xargs -r -n 16 -P $(JOBS) \
    $$cc -fsyntax-only $(LANGUAGE) $(2) $(WARNINGS) -Werror $(LIBRARY_FLAGS)

strict: ## Compile the source with gcc and clang, warnings as errors
	@for cc in gcc clang; do \
	    $(call compile_strictly,$(filter-out $(POSIX_FILES),$(STRICT_FILES))) && \
	    $(call compile_strictly,$(filter $(POSIX_FILES),$(STRICT_FILES)),$(POSIX)) || exit 1; \
	done

.PHONY: test sanitize thorough test-defs test-layers test-kinds $(addprefix test-,$(SUITES)) have-test-libraries format format-check tidy strict lint-shell
