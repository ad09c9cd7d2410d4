pins: $(BUILD)/renew-pins ## Renew the pinned hashes, after raising RULES_VERSION or editing the campaign
	@$<

$(BUILD)/renew-pins: $(call objects,tests/pins/driver/renew.c tests/pins/pins.c) $(BUILD)/libpushout.a
	@$(LINK) $^ $(LIBRARY_LIBS) -lm -o $@

.PHONY: pins
