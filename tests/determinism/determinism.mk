determinism: $(BUILD)/pushout ## Verify the campaign's replays under gcc, clang, several flags, aarch64 and the ports
	@sh .ci/deps lint cross web windows wine
	@$(MAKE) --no-print-directory libraries-web libraries-windows
	@$(MAKE) -s $(call cross,web) $(call cross_build,web)/verify.js >/dev/null
	@$(MAKE) -s $(call cross,windows) $(call cross_build,windows)/verify.exe >/dev/null
	@MAKE=$(MAKE) sh tests/determinism/run.sh $(BUILD) all

determinism-quick: $(BUILD)/pushout ## The same with one build from each compiler
	@MAKE=$(MAKE) sh tests/determinism/run.sh $(BUILD) quick

VERIFY_SOURCES := $(filter-out game/level/tiled/% game/content/pack/% game/base/os/zip_%, \
                    $(call find_c,$(addprefix game/,base collision content level sim replay bot)))
$(BUILD)/verify: $(call objects,tests/determinism/verify.c $(VERIFY_SOURCES))
	@$(LINK) $^ -lz -lutf8proc -lm -o $@

$(BUILD)/verify.exe: $(call objects,tests/determinism/verify.c $(VERIFY_SOURCES))
	@$(WINDOWS_LINK) $^ $(WINDOWS_LIBS) -o $@

$(BUILD)/verify.js: $(call objects,tests/determinism/verify.c $(VERIFY_SOURCES))
	@$(LINK) -sENVIRONMENT=node -sNODERAWFS -sSINGLE_FILE -sEXIT_RUNTIME $^ $(LIBRARY_LIBS) -o $@

.PHONY: determinism determinism-quick
