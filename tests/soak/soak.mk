soak: soak-walls ## The long runs: ten million ticks against walls, and more

soak-walls: $(BUILD)/soak-walls
	$< $(TICKS)

$(BUILD)/soak-walls: $(call objects,tests/soak/walls.c tests/support/brawl.c) $(BUILD)/libpushout.a
	@$(LINK) $^ -lm -o $@

.PHONY: soak soak-walls
