STOCK_FROM ?= assets/defs

stock: $(BUILD)/list-stock ## Record today's definitions as stock, after changing assets/defs for a release
	@$< $(STOCK_FROM) >> game/content/stock_sections.inc

$(BUILD)/list-stock: $(call objects,tests/released/driver/stock.c) $(BUILD)/libpushout.a
	@$(LINK) $^ $(LIBRARY_LIBS) -lm -o $@

.PHONY: stock
