# The test programs and the linters of SYSTEM=windows. tests/windows/support replaces the files of the
# same names in tests/support.
TEST_SOURCE := $(LIBRARY_BUILD)/test-source
CHECK_HEADER := $(BUILD)/check/check.h
TEST_INCLUDES := -isystem $(BUILD)/check -isystem $(TEST_SOURCE)/chipmunk/include \
                 -isystem tests/windows/support/include
TWINS := $(wildcard tests/windows/support/*.c)
SHARED_SUPPORT := $(filter-out $(addprefix %/,$(notdir $(TWINS))),$(SUPPORT_SOURCES))
WINE_SUPPORT := $(TWINS) $(filter-out %/test_app.c,$(SHARED_SUPPORT))

$(CHECK_HEADER):
	@mkdir -p $(@D)
	@sed 's/@[A-Z_]*@/0/' $(TEST_SOURCE)/check/src/check.h.in >$@
	@echo '#include <stdint.h>' >$(@D)/check_stdint.h

TEST_LIBRARY_SOURCES := $(wildcard $(TEST_SOURCE)/check/src/*.c) \
    $(patsubst %,$(TEST_SOURCE)/check/lib/%.c,clock_gettime getline localtime_r timer_create timer_delete) \
    $(filter-out %/cpHastySpace.c,$(wildcard $(TEST_SOURCE)/chipmunk/src/*.c))
TEST_LIBRARY_OBJECTS := $(TEST_LIBRARY_SOURCES:$(TEST_SOURCE)/%.c=$(BUILD)/test-libraries/%.o)

$(BUILD)/test-libraries/%.o: $(TEST_SOURCE)/%.c $(CHECK_HEADER)
	@mkdir -p $(@D)
	@$(CC) -O1 -w -DNDEBUG -DHAVE_CONFIG_H -Itests/windows/support/check $(TEST_INCLUDES) -c $< -o $@

# What a test prepares for a call that Windows lacks goes unused, and without fork the compiler is
# not told that a failed assertion ends the test.
WINE_TEST_OBJECTS := $(call objects,$(wildcard $(SUITES:%=tests/%/*.c) tests/windows/*.c) $(WINE_SUPPORT))
$(WINE_TEST_OBJECTS): private CPPFLAGS += $(TEST_INCLUDES)
$(WINE_TEST_OBJECTS): private WARNINGS += -Wno-conversion -Wno-unused -Wno-uninitialized -Wno-return-type
$(WINE_TEST_OBJECTS): | $(CHECK_HEADER)
POSIX_TESTS := $(shell grep -rlE 'include <(signal|sys/\w+|unistd)\.h>|setenv|mkdtemp' tests --include='*.c')
$(call objects,$(POSIX_TESTS)): private CPPFLAGS += -include tests/windows/support/posix.h

$(BUILD)/libwinesupport.a: $(call objects,$(WINE_SUPPORT)) $(TEST_LIBRARY_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

.SECONDEXPANSION:
$(BUILD)/suites/%.exe: $$(call objects,$$(wildcard tests/$$*/*.c)) $(BUILD)/resources/pushout.o \
                       $(BUILD)/libwinesupport.a $(BUILD)/libpushout.a
	@mkdir -p $(@D)
	@$(WINDOWS_LINK) -s $(call objects,tests/windows/support/main.c) $^ $(WINDOWS_LIBS) -o $@

OWN_FILES = $(shell find game assets tests -name '*.c' \( -path '*/windows/*' -o -path '*/bundled/*' \) | sort)
OWN_FLAGS = $(LANGUAGE) $(POSIX) $(LIBRARY_FLAGS) -Itests $(TEST_INCLUDES)
CLANG_TARGET := --target=x86_64-w64-mingw32 --sysroot=/usr/x86_64-w64-mingw32

lint-own-files: $(CHECK_HEADER) $(GENERATED)
	@for cc in $(CC) 'clang $(CLANG_TARGET)'; do \
	    $$cc -fsyntax-only $(OWN_FLAGS) $(WARNINGS) -Werror $(filter-out tests/%,$(OWN_FILES)) || exit 1; \
	done
	@echo $(OWN_FILES) | xargs -n 4 -P $(JOBS) sh -c \
	    'clang-tidy --quiet "$$@" -- $(CLANG_TARGET) $(OWN_FLAGS) -fno-caret-diagnostics' tidy

.PHONY: lint-own-files
