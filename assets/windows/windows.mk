WINDOWS_NAME = pushout-$(VERSION)-windows
WINDOWS_MAKE = $(MAKE) -s $(call cross,windows)

windows: windows-programs ## Build build/windows/pushout.exe with its data, and a zip of both
	@mkdir -p $(BUILD)/windows
	@$(call bundle,windows,$(BUILD)/windows)
	@sh assets/windows/package.sh $(call cross_build,windows) $(BUILD) $(WINDOWS_NAME)
	@echo "The game is $(BUILD)/windows/pushout.exe, and the zip is $(BUILD)/$(WINDOWS_NAME).zip"

windows-programs: libraries-windows
	+@$(WINDOWS_MAKE) $(addprefix $(call cross_build,windows)/pushout,.exe .com)

.PHONY: windows windows-programs

ifeq ($(SYSTEM),windows)
# MinGW's printf is that of C11, but its gcc would check our own formats by Microsoft's older rules.
LANGUAGE += -D__USE_MINGW_ANSI_STDIO=1
WARNINGS += -Wformat=0
# SDL.h would bring in MinGW's intrin.h, which takes five times as long to parse as most files do.
LIBRARY_FLAGS += -D__INTRIN_H_
# The stack is as large as on Linux. Without the time of linking, equal sources give equal programs.
WINDOWS_LINK = $(LINK) -static -Wl,--gc-sections,--stack,8388608,--no-insert-timestamp
WINDOWS_LIBS = $(LIBRARY_LIBS) $(addprefix -l,advapi32 dinput8 gdi32 imm32 ole32 oleaut32 setupapi shell32 \
                                              shlwapi user32 uuid version winmm)
RESOURCES := $(BUILD)/resources/pushout.o

$(BUILD)/pushout.exe: $(call objects,$(MAIN_SOURCE)) $(RESOURCES) $(BUILD)/libpushout.a
	@echo "  LINK $@"
	@$(WINDOWS_LINK) -mwindows $^ $(WINDOWS_LIBS) -o $@

$(BUILD)/pushout.com: $(call objects,assets/windows/console.c) $(RESOURCES)
	@$(WINDOWS_LINK) $^ -o $@

$(RESOURCES): assets/windows/pushout.rc assets/windows/pushout.manifest \
              $(BUILD)/resources/pushout.ico $(BUILD)/resources/version.h
	@x86_64-w64-mingw32-windres -I assets/windows -I $(@D) $< -o $@

$(BUILD)/resources/version.h: game/app/cli.h
	@mkdir -p $(@D)
	@printf '#define VERSION_TEXT "%s"\n#define VERSION_NUMBERS %s,0\n' \
	    $(VERSION) $$(echo $(VERSION) | tr . ,) >$@

# Windows asks for these at 100% to 200% scale. The largest stays a PNG inside the icon.
ICON_SIZES := 16 20 24 32 40 48 64 96
$(BUILD)/resources/pushout.ico: $(patsubst %,$(BUILD)/resources/icon-%.png,256 $(ICON_SIZES))
	@icotool --create --raw=$< $(filter-out $<,$^) -o $@

$(BUILD)/resources/icon-%.png: assets/sprites/ui/icon.svg
	@mkdir -p $(@D)
	@rsvg-convert --width $* --height $* $< -o $@
endif
