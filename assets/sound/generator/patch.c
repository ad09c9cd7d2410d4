#include "patch.h"

static const char *const WAVE_NAMES[WAVE_COUNT] = {"sine",  "triangle", "saw",    "square",
                                                   "metal", "noise",    "crackle"};
static const double MAX_SECONDS = 8;
static const double MAX_HERTZ = 20000;

static void read_envelope(PatchLayer *layer, Recipe *recipe) {
    layer->at = recipe_number(recipe, "at", 0, 0, MAX_SECONDS);
    layer->attack = recipe_number(recipe, "attack", 0.001, 0.0001, MAX_SECONDS);
    layer->decay = recipe_number(recipe, "decay", 0.2, 0.001, MAX_SECONDS);
    layer->sustain = recipe_number(recipe, "sustain", 0, 0, 1);
    layer->hold = recipe_number(recipe, "hold", layer->attack + layer->decay, 0, MAX_SECONDS);
    layer->release = recipe_number(recipe, "release", 0.05, 0.001, MAX_SECONDS);
}

static void read_pitch(PatchLayer *layer, Recipe *recipe) {
    Sweep hertz = recipe_sweep(recipe, "freq", 0, 1, MAX_HERTZ);
    Sweep ratio = recipe_sweep(recipe, "ratio", 0, 0.01, 64);
    if (hertz.from > 0 && ratio.from > 0)
        recipe_fail(recipe, "a layer has either 'freq' or 'ratio', not both");
    layer->follows_note = hertz.from == 0;
    layer->pitch = hertz.from > 0 ? hertz : ratio.from > 0 ? ratio : (Sweep){1, 1};
    layer->glide = recipe_number(recipe, "glide", layer->attack + layer->decay, 0.001, MAX_SECONDS);
    layer->vibrato_semitones = recipe_number(recipe, "vibrato", 0, 0, 24);
    layer->unison = recipe_count(recipe, "unison", 1, 1, MAX_UNISON);
    layer->detune_semitones = recipe_number(recipe, "detune", 0.12, 0, 12);
    layer->fm_ratio = recipe_number(recipe, "fm", 0, 0.01, 64);
    layer->fm_index = recipe_sweep(recipe, "index", 1, 0.001, 32);
}

static void read_tone(PatchLayer *layer, Recipe *recipe) {
    layer->gain = recipe_number(recipe, "gain", 1, 0, 32);
    layer->pan = recipe_number(recipe, "pan", 0, -1, 1);
    layer->tremolo = recipe_number(recipe, "tremolo", 0, 0, 1);
    layer->rate = recipe_number(recipe, "rate", 5.5, 0.01, 500);
    layer->lowpass = recipe_sweep(recipe, "lowpass", 0, 20, MAX_HERTZ);
    layer->highpass = recipe_sweep(recipe, "highpass", 0, 20, MAX_HERTZ);
    layer->bandpass = recipe_sweep(recipe, "bandpass", 0, 20, MAX_HERTZ);
    layer->resonance = recipe_number(recipe, "q", 0.7, 0.3, 30);
    layer->sweep = recipe_number(recipe, "sweep", layer->attack + layer->decay, 0.001, MAX_SECONDS);
    layer->drive = recipe_number(recipe, "drive", 0, 0, 32);
}

static void read_repeats(PatchLayer *layer, Recipe *recipe) {
    layer->repeat = recipe_count(recipe, "repeat", 1, 1, 32);
    layer->every = recipe_number(recipe, "every", 0.1, 0.001, 2);
    layer->step_semitones = recipe_number(recipe, "step", 0, -24, 24);
    layer->fade = recipe_number(recipe, "fade", 1, 0, 2);
}

bool patch_read_layer(Patch *patch, Recipe *recipe) {
    int wave = 0;
    while (wave < WAVE_COUNT && !recipe_starts_with(recipe, WAVE_NAMES[wave]))
        wave++;
    if (wave == WAVE_COUNT)
        return false;
    if (!patch)
        recipe_fail(recipe, "a layer belongs under an 'effect' or 'instrument' line");
    if (patch->layer_count == MAX_LAYERS)
        recipe_fail(recipe, "'%s' has more than %d layers", patch->name, MAX_LAYERS);
    recipe_limit_words(recipe, 1);
    PatchLayer *layer = &patch->layers[patch->layer_count++];
    layer->wave = (Wave)wave;
    read_envelope(layer, recipe);
    read_pitch(layer, recipe);
    read_tone(layer, recipe);
    read_repeats(layer, recipe);
    return true;
}
