FAULTS ?= $(sort $(wildcard tests/mutants/*.faults))

mutants: ## Plant faults one at a time and expect the tests to notice each; FAULTS= picks a list
	@MAKE="$(MAKE)" sh tests/mutants/run.sh $(BUILD) $(FAULTS)

.PHONY: mutants
