generated: $(BUILD)/pushout ## Check 1,000 generated levels and have the bot play 100; DEPTH= and PLAYED= change that
	@sh tests/generate/sweep.sh $(BUILD)/pushout $(or $(DEPTH),3) 1000 $(or $(PLAYED),100)

.PHONY: generated
