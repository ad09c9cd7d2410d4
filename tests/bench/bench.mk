BENCH_SOURCES := $(wildcard tests/bench/*.c)

bench: $(BUILD)/bench ## Time collision beside Chipmunk, a whole tick, and drawing
	@$(BUILD)/bench

# The wrappers count allocations.
$(BUILD)/bench: $(call objects,$(BENCH_SOURCES)) $(BUILD)/libpushout.a
	@$(LINK) $^ -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc $(LIBRARY_LIBS) -lchipmunk -lm -o $@

.PHONY: bench
