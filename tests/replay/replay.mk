freeze-replay: $(BUILD)/pushout ## Record the frozen replay again; only before its format is released
	$(BUILD)/pushout sim tests/frozen/level-1.lvl --input tests/frozen/input-1.txt \
	    --difficulty easy --record tests/frozen/replay-1.replay

.PHONY: freeze-replay
