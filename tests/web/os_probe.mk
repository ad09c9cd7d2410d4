# The program that os.test.js runs.
ifeq ($(SYSTEM),web)
OS_PROBE_SOURCES := tests/web/os_probe.c tests/base/charset_cases.c $(call find_c,game/base)
$(BUILD)/os_probe.js: $(call objects,$(OS_PROBE_SOURCES))
	@$(LINK) -sENVIRONMENT=web -sSINGLE_FILE $^ $(LIBRARY_LIBS) -o $@
else
test-web: export OS_PROBE = $(call cross_build,web)/os_probe.js
test-web: web-os-probe

# After `web`, which compiles the same objects.
web-os-probe: web
	@$(MAKE) $(call cross,web) $(call cross_build,web)/os_probe.js

.PHONY: web-os-probe
endif
