IN_WINE = sh tests/windows/wine.sh $(BUILD)
WINDOWS_ZIP = $(BUILD)/$(WINDOWS_NAME).zip
SDL_SUITES := app fuzz platform soak sound view window
WINE_FILES ?= $(wildcard $(patsubst %,tests/%/test_*.c,$(filter-out $(SDL_SUITES),$(SUITES)) windows))
WINE_SUITES = $(sort $(patsubst tests/%/,%,$(dir $(WINE_FILES))))
TEST_SOURCE = $(LIBRARY_BUILD)/test-source

test-windows: test-windows-quick ## Test the Windows zip and the suites that need no SDL, under Wine
	@$(MAKE) --no-print-directory test-windows-suites

test-windows-quick: windows $(BUILD)/pushout ## Only the zip: its commands, the frozen replays and a real window
	@sh .ci/deps --check-set wine
	@$(IN_WINE) sh tests/windows/zip.sh $(WINDOWS_ZIP) $(BUILD)/pushout

test-windows-suites: windows windows-test-sources ## Only the suites; WINE_FILES="..." picks some test files
	@sh .ci/deps --check-set wine
	+@$(WINDOWS_MAKE) $(WINE_SUITES:%=$(call cross_build,windows)/suites/%.exe)
	@$(IN_WINE) sh tests/windows/suites.sh $(BUILD) $(JOBS) $(WINE_FILES)

windows-test-sources: | $(AFTER_DEPS) $(AFTER_CLEAN)
	@[ -f $(TEST_SOURCE)/versions.txt ] || sh assets/ports/sources.sh $(TEST_SOURCE) check chipmunk

lint-windows: libraries-windows windows-test-sources ## strict and tidy for the files that only Windows compiles
	+@$(WINDOWS_MAKE) lint-own-files

.PHONY: test-windows test-windows-quick test-windows-suites windows-test-sources lint-windows

ifeq ($(SYSTEM),windows)
include tests/windows/suites.make
endif
