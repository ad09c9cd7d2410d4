BALANCE_SOURCES := $(wildcard tests/balance/*.c)

balance: $(BUILD)/balance ## The bot's results on the campaign; LEVELS=3-2 SEEDS=3 ROWS=expert narrow it
	@$(BUILD)/balance $(if $(SEEDS),--seeds $(SEEDS)) $(if $(ROWS),--rows $(ROWS)) $(if $(SHIP),--ship $(SHIP)) $(LEVELS)

$(BUILD)/balance: $(call objects,$(BALANCE_SOURCES)) $(BUILD)/libpushout.a
	@$(LINK) $^ $(LIBRARY_LIBS) -lm -o $@

.PHONY: balance
