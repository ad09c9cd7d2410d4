# The browser's tests, and the checks of its JavaScript and of the C that only it builds.
NODE_TOOLS := tests/web/node_modules/.package-lock.json
$(NODE_TOOLS): tests/web/package-lock.json | $(AFTER_DEPS)
	@cd tests/web && npm ci --silent --ignore-scripts

WEB_TESTS ?= $(wildcard tests/web/*.test.js)
WEB_TEST = SITE=$(BUILD)/web SHOTS=$(BUILD)/web-shots PUSHOUT=$(abspath $(BUILD)/pushout) \
           node --test --test-concurrency=1 --test-reporter=spec $(WEB_TESTS)

test-web: web $(BUILD)/pushout $(NODE_TOOLS) ## Play the browser's build in Chromium; WEB_TESTS picks some files
	@$(WEB_TEST)

test-web-quick: web $(BUILD)/pushout $(NODE_TOOLS) ## A few of those tests
	@QUICK=1 $(WEB_TEST)

SCRIPTS = assets/web/page tests/web/*.js
NODE_BIN := tests/web/node_modules/.bin
PRETTIER = $(NODE_BIN)/prettier --print-width 100 --log-level warn

format-web: $(NODE_TOOLS) ## Format the page and its tests
	@$(PRETTIER) --write $(SCRIPTS)

lint-web: lint-page libraries-web ## lint-page, and tidy for the C that only the browser's build compiles
	@$(MAKE) $(call cross,web) tidy FILES="$$(find game -path '*/web/*.c' | xargs)"

lint-page: $(NODE_TOOLS) ## Check the page and its tests with Prettier, ESLint and TypeScript
	@$(PRETTIER) --check $(SCRIPTS)
	@$(NODE_BIN)/eslint --config tests/web/eslint.config.js --max-warnings 0 $(SCRIPTS)
	@$(NODE_BIN)/tsc --project tests/web

.PHONY: test-web test-web-quick format-web lint-web lint-page
