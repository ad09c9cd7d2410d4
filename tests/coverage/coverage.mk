# The tests again, built in a folder of their own with gcov's counters in place of the slow sanitizers.
coverage: | $(AFTER_DEPS) ## Line coverage of each folder under the tests; fails below 90% in one without SDL
	@[ ! -d $(BUILD)/coverage ] || find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/coverage CC=gcc CFLAGS= SANITIZED=1 \
	    SANITIZE='--coverage -Og -fsanitize=leak' \
	    $(addprefix test-,$(SUITES))
	@sh tests/coverage/report.sh $(BUILD)/coverage "$(CORE_LAYERS)" "$(SDL_LAYERS)"

.PHONY: coverage
