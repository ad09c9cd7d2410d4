FUZZ_TARGETS := level tmx defs save settings replay run script campaign zip manifest link
FUZZ_TARGETS += svg png sound rigs decor effects lang
FUZZ_SECONDS ?= 600
FUZZ := $(BUILD)/fuzz
FUZZ_OBJECTS := $(patsubst %.c,$(FUZZ)/%.o,$(CORE_SOURCES) tests/support/random_play.c tests/support/body_watch.c \
                tests/support/random_level.c tests/support/moving_wall_watch.c \
                  tests/support/rule_watch.c tests/fuzz/targets.c tests/fuzz/campaign_target.c \
                  tests/fuzz/pack_targets.c tests/fuzz/run_target.c tests/fuzz/link_target.c \
                  tests/fuzz/driver/main.c)
FUZZ_OBJECTS += $(patsubst %.c,$(FUZZ)/%.o,$(call find_c,game/view/canvas game/platform/audio) \
                  game/view/actors/rig.c game/view/art_config.c game/view/check/text_check.c \
                  game/view/check/script_check.c game/view/environment/decor.c tests/fuzz/art_targets.c)

fuzz: $(addprefix fuzz-,$(FUZZ_TARGETS)) ## Fuzz each reader for FUZZ_SECONDS (600); fuzz-level and the like run one

$(addprefix fuzz-,$(FUZZ_TARGETS)): fuzz-%: $(FUZZ)/fuzzer $(FUZZ)/seeds
	@mkdir -p $(FUZZ)/corpus/$*
	@FUZZ_TARGET=$* $< $(FUZZ)/corpus/$* $(FUZZ)/seeds/$* -max_total_time=$(FUZZ_SECONDS) \
	    $(addprefix -dict=,$(wildcard tests/fuzz/$*.dict)) \
	    -max_len=$(if $(filter run,$*),131072,32768) -len_control=50 -timeout=60 -artifact_prefix=$(FUZZ)/$*- > $(FUZZ)/$*.log 2>&1 || \
	    { tail -n 60 $(FUZZ)/$*.log; exit 1; }
	@echo "$*: $$(tail -n 1 $(FUZZ)/$*.log)"

$(FUZZ)/seeds: | $(BUILD)/pushout
	@sh tests/fuzz/seeds.sh $(BUILD)/pushout $@

$(FUZZ)/fuzzer: $(FUZZ_OBJECTS)
	@clang $(SANITIZE) -fsanitize=fuzzer $^ $(LIBRARY_LIBS) -lm -o $@

$(FUZZ)/%.o: %.c | $(AFTER_DEPS) $(GENERATED)
	@mkdir -p $(@D)
	@echo "  CC $< (fuzzed)"
	@clang -O1 -g $(LANGUAGE) $(call posix_for,$<) -Itests $(LIBRARY_FLAGS) $(SANITIZE) \
	    -fsanitize=fuzzer-no-link $(FUZZ_COVERAGE) -MMD -MP -c $< -o $@

# Only the readers' comparisons help the fuzzer; tracing the rest would slow it several times over.
$(FUZZ)/game/sim/%.o $(FUZZ)/game/collision/%.o $(FUZZ)/game/bot/%.o: \
    FUZZ_COVERAGE := -fno-sanitize-coverage=trace-cmp

-include $(wildcard $(FUZZ_OBJECTS:.o=.d))
.PHONY: fuzz $(addprefix fuzz-,$(FUZZ_TARGETS))

extremes: $(BUILD)/pushout ## Time check, sim, bot and shot on the worst levels that the limits allow
	@sh tests/fuzz/extremes.sh $< $(BUILD)/extremes

.PHONY: extremes
