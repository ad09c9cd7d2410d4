test-pack: $(BUILD)/sanitized/pushout
