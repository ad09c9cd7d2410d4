test-pack: $(TESTED)/pushout
