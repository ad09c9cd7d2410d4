tiled-resave: $(BUILD)/pushout ## Check that every level survives being saved by Tiled, which this needs
	@sh tests/tiled/resave.sh $< $(wildcard tests/tiled/*.lvl) $(sort $(shell find levels -name '*.lvl'))

.PHONY: tiled-resave
