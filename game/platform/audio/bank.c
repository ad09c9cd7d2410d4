#include "platform/audio/bank.h"

#include "base/config.h"
#include "base/os/file.h"

enum { INDEX_FORMAT = 1, MAX_VOICES_PER_EFFECT = 16, MAX_EFFECT_BYTES = 4 << 20 };
enum { SHORT_EFFECT_BYTES = 8 << 10 }; // about half a second

static bool read_int(const ConfigSection *section, const char *key, int min, int max, int *value,
                     Diagnostics *diagnostics) {
    const ConfigEntry *entry = config_find(section, key);
    if (!entry)
        diagnose_error(diagnostics, section->place,
                       "'%s' is missing; `make assets` writes this file anew", key);
    return entry && config_int(entry, min, max, value, diagnostics);
}

static void read_effect(SoundBank *bank, const ConfigSection *section, Diagnostics *diagnostics) {
    SoundEffect effect = {0};
    string_set(effect.name, sizeof effect.name, section->name);
    if (read_int(section, "variants", 1, MAX_VARIANTS, &effect.variant_count, diagnostics) &&
        read_int(section, "voices", 1, MAX_VOICES_PER_EFFECT, &effect.voices, diagnostics) &&
        read_int(section, "priority", 0, MAX_PRIORITY, &effect.priority, diagnostics))
        LIST_PUSH(&bank->effects, effect);
}

void bank_open(SoundBank *bank, const char *folder, Diagnostics *diagnostics) {
    *bank = (SoundBank){.folder = path_join(folder, "effects")};
    char *path = path_join(bank->folder, "index.txt");
    Config config = {0};
    int format = 0;
    if (config_load(&config, path, diagnostics))
        read_int(&config.sections.items[0], "format", INDEX_FORMAT, INDEX_FORMAT, &format,
                 diagnostics);
    for (int i = 1; i < config.sections.count; i++)
        read_effect(bank, &config.sections.items[i], diagnostics);
    config_free(&config);
    free(path);
}

void bank_close(SoundBank *bank) {
    for (int i = 0; i < bank->effects.count; i++)
        for (int variant = 0; variant < MAX_VARIANTS; variant++)
            free(bank->effects.items[i].waveforms[variant].samples);
    free(bank->effects.items);
    free(bank->folder);
}

SoundEffect *bank_find(const SoundBank *bank, const char *name) {
    for (int i = 0; i < bank->effects.count; i++)
        if (strcmp(bank->effects.items[i].name, name) == 0)
            return &bank->effects.items[i];
    return NULL;
}

// A chunk has the device's format, which is 16-bit stereo.
static Waveform waveform_from(const Mix_Chunk *chunk) {
    const int16_t *stereo = (const void *)chunk->abuf;
    const size_t samples = chunk->alen / sizeof *stereo;
    Waveform waveform = {.frames = (int)(samples / 2), .channels = 1};
    for (size_t i = 0; i + 1 < samples; i += 2)
        if (stereo[i] != stereo[i + 1])
            waveform.channels = 2;
    waveform.samples = NEW_ARRAY(int16_t, waveform.frames * waveform.channels);
    for (int i = 0; i < waveform.frames * waveform.channels; i++)
        waveform.samples[i] = stereo[i * 2 / waveform.channels];
    return waveform;
}

static Waveform decode(const char *path, Diagnostics *diagnostics) {
    Text bytes = {0};
    Mix_Chunk *chunk = NULL;
    if (file_read(path, MAX_EFFECT_BYTES, &bytes, diagnostics)) {
        if (bytes.length > 0)
            chunk = Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes.data, (int)bytes.length), true);
        if (!chunk)
            diagnose_error(diagnostics, (Place){.path = path},
                           "this effect is damaged or not Ogg Vorbis; `make assets` rebuilds it");
    }
    text_free(&bytes);
    const Waveform waveform = chunk ? waveform_from(chunk) : (Waveform){0};
    Mix_FreeChunk(chunk);
    return waveform;
}

static Text path_of(const SoundBank *bank, const SoundEffect *effect, int variant) {
    Text path = {0};
    text_format(&path, "%s/%s-%d.ogg", bank->folder, effect->name, variant + 1);
    return path;
}

const Waveform *bank_waveform(const SoundBank *bank, SoundEffect *effect, int variant,
                              Diagnostics *diagnostics) {
    if (!effect->tried[variant]) {
        effect->tried[variant] = true;
        Text path = path_of(bank, effect, variant);
        effect->waveforms[variant] = decode(path.data, diagnostics);
        text_free(&path);
    }
    return effect->waveforms[variant].frames > 0 ? &effect->waveforms[variant] : NULL;
}

static bool is_long(const char *path) {
    Diagnostics ignored = {0};
    Text bytes = {0};
    const bool read = file_read(path, MAX_EFFECT_BYTES, &bytes, &ignored);
    const bool long_file = read && bytes.length > SHORT_EFFECT_BYTES;
    text_free(&bytes);
    diagnostics_free(&ignored);
    return long_file;
}

void bank_decode_next(const SoundBank *bank, Diagnostics *diagnostics) {
    for (int i = 0; i < bank->effects.count; i++) {
        SoundEffect *effect = &bank->effects.items[i];
        if (effect->prepared == effect->variant_count)
            continue;
        Text path = path_of(bank, effect, effect->prepared);
        if (!is_long(path.data))
            bank_waveform(bank, effect, effect->prepared, diagnostics);
        effect->prepared++;
        text_free(&path);
        return;
    }
}
