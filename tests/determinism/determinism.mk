determinism: $(BUILD)/pushout ## Verify the campaign's replays under gcc, clang, several flags and aarch64
	@sh .ci/deps lint cross
	@sh tests/determinism/run.sh $(BUILD) all

determinism-quick: $(BUILD)/pushout ## The same with one build from each compiler
	@sh tests/determinism/run.sh $(BUILD) quick

.PHONY: determinism determinism-quick
