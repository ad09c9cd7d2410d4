# The sound files are committed, so only someone who changes a recipe needs these targets.
SOUND_GENERATOR := $(BUILD)/soundgen
SOUND_RECIPES := assets/sound/recipes
SOUND_PIECES := $(basename $(notdir $(wildcard $(SOUND_RECIPES)/music/*.txt)))
SOUND_OUTPUT ?= assets/sound

assets: sound-effects example-sound $(addprefix music-,$(SOUND_PIECES)) ## Rebuild the effects and music from their recipes

# Built aside and then swapped in: a bad recipe loses nothing, and a removed effect leaves no file.
sound-effects: $(SOUND_GENERATOR)
	@rm -rf $(BUILD)/effects && mkdir -p $(BUILD)/effects $(SOUND_OUTPUT)/effects
	$< effects $(BUILD)/effects $(sort $(wildcard $(SOUND_RECIPES)/effects/*.txt))
	@rm -f $(SOUND_OUTPUT)/effects/*-[0-9].ogg $(SOUND_OUTPUT)/effects/*-1[0-9].ogg
	@mv $(BUILD)/effects/* $(SOUND_OUTPUT)/effects

$(addprefix music-,$(SOUND_PIECES)): music-%: $(SOUND_GENERATOR)
	@mkdir -p $(SOUND_OUTPUT)/music
	$< music $(SOUND_OUTPUT)/music/$*.ogg $(SOUND_RECIPES)/instruments.txt $(SOUND_RECIPES)/music/$*.txt

EXAMPLE_SOUND ?= levels/packs/drowned-yard/sound
example-sound: $(SOUND_GENERATOR)
	@mkdir -p $(EXAMPLE_SOUND)/effects $(EXAMPLE_SOUND)/music
	$< effects $(EXAMPLE_SOUND)/effects $(SOUND_RECIPES)/drowned-yard/effects.txt
	@mv $(EXAMPLE_SOUND)/effects/index.txt $(EXAMPLE_SOUND)/effects.def
	@sed -i '/^variants/d' $(EXAMPLE_SOUND)/effects.def
	$< music $(EXAMPLE_SOUND)/music/drowned.ogg $(SOUND_RECIPES)/instruments.txt $(SOUND_RECIPES)/drowned-yard/music.txt

$(SOUND_GENERATOR): $(call objects,$(wildcard assets/sound/generator/*.c) game/base/memory.c)
	$(LINK) $^ $$(pkg-config --libs vorbisenc vorbis ogg) -lm -o $@

test-sound: $(SOUND_GENERATOR)
test-sound: export SOUNDGEN = $(abspath $(SOUND_GENERATOR))

.PHONY: assets example-sound sound-effects $(addprefix music-,$(SOUND_PIECES))
