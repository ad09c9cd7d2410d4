test: test-make

test-make:
	@sh tests/make/run.sh

.PHONY: test-make
