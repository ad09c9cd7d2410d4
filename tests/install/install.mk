test: test-install

test-install: $(TESTED)/pushout
	@$(TEST_ENV) sh tests/install/run.sh $<

.PHONY: test-install
