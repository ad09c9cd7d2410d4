#include "effects.h"

#include "encode.h"
#include "process.h"
#include "synth.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_EFFECTS = 512, MAX_VARIANTS = 12, FADE_OUT_FRAMES = SAMPLE_RATE / 100 };

static const double RATIO_BASE_HZ = 440;
static const double RUMBLE_SETTLING_SECONDS = 0.03;
static const double SILENCE_DECIBELS = -56;

typedef struct {
    Patch patch;
    double pitches[MAX_VARIANTS]; // semitones
    int variant_count;
    double level;
    double drive;
    double reverb;
    double room_seconds;
    int voices;
    int priority;
} Effect;

typedef struct {
    Effect effects[MAX_EFFECTS];
    int count;
} EffectBank;

static void read_pitches(Effect *effect, Recipe *recipe) {
    char usual[] = "0,-1.1,0.9";
    char *next = recipe_text(recipe, "pitches");
    for (next = next ? next : usual; next;) {
        char *pitch = next;
        next = recipe_split(pitch, ',');
        if (effect->variant_count == MAX_VARIANTS)
            recipe_fail(recipe, "an effect has at most %d pitches", MAX_VARIANTS);
        effect->pitches[effect->variant_count++] =
            recipe_parse_number(recipe, "a pitch", pitch, -36, 36);
    }
}

static Effect *read_heading(EffectBank *bank, Recipe *recipe) {
    if (bank->count == MAX_EFFECTS)
        recipe_fail(recipe, "there are more than %d effects", MAX_EFFECTS);
    Effect *effect = &bank->effects[bank->count++];
    recipe_name(recipe, effect->patch.name);
    recipe_limit_words(recipe, 2);
    for (const Effect *other = bank->effects; other < effect; other++)
        if (strcmp(other->patch.name, effect->patch.name) == 0)
            recipe_fail(recipe, "there is already an effect called '%s'", effect->patch.name);
    read_pitches(effect, recipe);
    effect->level = recipe_number(recipe, "level", -18, -48, 0);
    effect->drive = recipe_number(recipe, "drive", 0, 0, 16);
    effect->reverb = recipe_number(recipe, "reverb", 0, 0, 2);
    effect->room_seconds = recipe_number(recipe, "room", 0.7, 0.1, 6);
    effect->voices = recipe_count(recipe, "voices", 3, 1, 16);
    effect->priority = recipe_count(recipe, "priority", 3, 0, 9);
    return effect;
}

static void require_layers(const Effect *effect, const Recipe *recipe) {
    if (effect && effect->patch.layer_count == 0)
        recipe_fail(recipe, "the effect '%s' above has no layers", effect->patch.name);
}

static void read_effects(EffectBank *bank, const char *path) {
    Recipe recipe;
    recipe_open(&recipe, path);
    Effect *effect = NULL;
    while (recipe_next(&recipe)) {
        if (recipe_starts_with(&recipe, "effect")) {
            require_layers(effect, &recipe);
            effect = read_heading(bank, &recipe);
        } else if (!patch_read_layer(effect ? &effect->patch : NULL, &recipe)) {
            recipe_fail(&recipe,
                        "'%s' is neither 'effect' nor a wave: sine, triangle, saw, square, metal, "
                        "noise or crackle",
                        recipe.words[0]);
        }
    }
    require_layers(effect, &recipe);
}

// A silent tail would cost memory and keep a channel busy.
static void trim_tail(Clip *clip) {
    float silence = (float)gain_of_decibels(SILENCE_DECIBELS);
    while (clip->length > FADE_OUT_FRAMES &&
           fabsf(clip->frames[clip->length - FADE_OUT_FRAMES].left) < silence)
        clip->length--;
    for (size_t i = 0; i < FADE_OUT_FRAMES; i++)
        frame_scale(&clip->frames[clip->length - 1 - i], (float)i / FADE_OUT_FRAMES);
}

static Clip render_variant(const Effect *effect, int variant) {
    double tail = RUMBLE_SETTLING_SECONDS + (effect->reverb > 0 ? effect->room_seconds : 0);
    Clip clip = clip_silence(frames_in(synth_seconds(&effect->patch) + tail), false);
    Note note = {.hertz = RATIO_BASE_HZ,
                 .transpose = ratio_of_semitones(effect->pitches[variant]),
                 .gain = 1,
                 .seed = (uint32_t)variant + 1};
    synth_play(&clip, &effect->patch, &note);
    if (effect->drive > 0)
        process_drive(&clip, effect->drive);
    if (effect->reverb > 0)
        process_reverb(&clip, &clip, effect->reverb, effect->room_seconds);
    clip_set_level(&clip, effect->level);
    process_master(&clip);
    trim_tail(&clip);
    return clip;
}

static void write_effect(const Effect *effect, const char *folder) {
    for (int variant = 0; variant < effect->variant_count; variant++) {
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "%s/%s-%d.ogg", folder, effect->patch.name, variant + 1);
        Clip clip = render_variant(effect, variant);
        encode_ogg(&clip, ENCODE_MONO, USUAL_QUALITY, path);
        clip_free(&clip);
    }
}

static void write_index(const EffectBank *bank, const char *folder) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, "%s/index.txt", folder);
    FILE *file = output_open(path);
    fputs("// `make assets` writes this file from the recipes.\nformat = 1\n", file);
    for (const Effect *effect = bank->effects; effect < bank->effects + bank->count; effect++)
        fprintf(file, "\n[effect %s]\nvariants = %d\nvoices = %d\npriority = %d\n",
                effect->patch.name, effect->variant_count, effect->voices, effect->priority);
    output_close(file, path);
}

void effects_generate(const char *folder, char *const recipe_paths[], int recipe_count) {
    EffectBank *bank = NEW(EffectBank);
    for (int i = 0; i < recipe_count; i++)
        read_effects(bank, recipe_paths[i]);
    for (int i = 0; i < bank->count; i++)
        write_effect(&bank->effects[i], folder);
    write_index(bank, folder);
    free(bank);
}
