# Stand-in goals for run.sh.
test-jobs:
	@echo $(or $(filter -j%,$(MAKEFLAGS)),-j1)

test-other other:
	@:
