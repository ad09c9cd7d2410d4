test: test-install

test-install: $(BUILD)/sanitized/pushout
	@$(TEST_ENV) sh tests/install/run.sh $<

.PHONY: test-install
