tiled-resave: $(BUILD)/pushout ## Check that every level survives being saved by Tiled, which this needs
	@sh tests/tiled/resave.sh $< tests/tiled/everything.lvl $(sort $(shell find levels -name '*.lvl'))

.PHONY: tiled-resave
