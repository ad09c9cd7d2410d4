BALANCE_SOURCES := $(wildcard tests/balance/*.c)

balance: $(BUILD)/balance ## The bot's results on the campaign; LEVELS=3-2 SEEDS=3 ROWS=expert narrow it
	@$(BUILD)/balance $(if $(SEEDS),--seeds $(SEEDS)) $(if $(ROWS),--rows $(ROWS)) $(if $(SHIP),--ship $(SHIP)) \
	    $(if $(UPGRADES),--upgrades $(UPGRADES)) $(if $(LOSSES),--losses) $(LEVELS)

$(BUILD)/balance: $(call objects,$(BALANCE_SOURCES)) $(BUILD)/libpushout.a
	@$(LINK) $^ $(LIBRARY_LIBS) -lm -o $@

WINNABLE := $(patsubst levels/campaign/%.lvl,winnable-%,$(wildcard levels/campaign/*.lvl))
SHIPPED_SHIPS = $(shell sed -n 's/^\[ship \(.*\)\]/\1/p' assets/defs/*.def)

winnable: $(WINNABLE) ## The expert wins every campaign level with every ship

$(WINNABLE): winnable-%: $(BUILD)/pushout
	@sh tests/balance/winnable.sh $< levels/campaign/$*.lvl $(SHIPPED_SHIPS)

.PHONY: balance winnable $(WINNABLE)
