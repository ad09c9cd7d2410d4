# The long runs are this folder's tests, given more time. The longest run without the
# sanitizers, for speed.
SOAK_ENV = $(TEST_ENV) CK_TIMEOUT_MULTIPLIER=0

soak: soak-walls soak-modes soak-screens soak-check soak-builds ## The long runs; soak-walls, soak-modes, soak-screens, soak-check and soak-builds run one

soak-walls: $(BUILD)/soak-walls
	@$< $(or $(TICKS),10000000) $(SEED)

soak-modes: $(BUILD)/suites/soak $(BUILD)/sanitized/suites/soak
	@$(SOAK_ENV) CK_RUN_CASE=test_modes SOAK_MINUTES=600 $(BUILD)/suites/soak
	@$(SOAK_ENV) CK_RUN_CASE=test_modes SOAK_MINUTES=60 SOAK_SEED=2 $(BUILD)/sanitized/suites/soak

soak-screens: $(BUILD)/sanitized/suites/soak
	@$(SOAK_ENV) CK_RUN_CASE=test_screens SOAK_MINUTES=30 $<

soak-check: $(BUILD)/suites/soak
	@$(SOAK_ENV) CK_RUN_CASE=test_honest_check SOAK_MINUTES=$(or $(MINUTES),3) SOAK_SEED=$(SEED) $<

soak-builds: $(BUILD)/suites/soak
	@$(SOAK_ENV) CK_RUN_CASE=test_builds SOAK_MINUTES=1 SOAK_SEED=$(SEED) $<

$(BUILD)/soak-walls: $(call objects,tests/soak/driver/walls.c tests/support/random_play.c tests/support/body_watch.c \
                                    tests/support/rule_watch.c tests/support/random_level.c \
                                    tests/support/moving_wall_watch.c) $(BUILD)/libpushout.a
	@$(LINK) $^ -lutf8proc -lm -o $@

.PHONY: soak soak-walls soak-modes soak-screens soak-check soak-builds
