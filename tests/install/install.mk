test: test-install

test-install: $(TESTED)/pushout
	@$(TEST_ENV) sh tests/install/run.sh $<
	@$(TEST_ENV) sh tests/install/file_types.sh $<

.PHONY: test-install
