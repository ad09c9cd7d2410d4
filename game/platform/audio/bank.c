#include "platform/audio/bank.h"

#include "base/config.h"
#include "base/os/file.h"

enum { INDEX_FORMAT = 1, MAX_VOICES_PER_EFFECT = 16, MAX_EFFECT_BYTES = 4 << 20 };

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
            Mix_FreeChunk(bank->effects.items[i].chunks[variant]);
    free(bank->effects.items);
    free(bank->folder);
}

SoundEffect *bank_find(const SoundBank *bank, const char *name) {
    for (int i = 0; i < bank->effects.count; i++)
        if (strcmp(bank->effects.items[i].name, name) == 0)
            return &bank->effects.items[i];
    return NULL;
}

static Mix_Chunk *decode(const char *path, Diagnostics *diagnostics) {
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
    return chunk;
}

Mix_Chunk *bank_chunk(const SoundBank *bank, SoundEffect *effect, int variant,
                      Diagnostics *diagnostics) {
    if (!effect->tried[variant]) {
        effect->tried[variant] = true;
        Text path = {0};
        text_format(&path, "%s/%s-%d.ogg", bank->folder, effect->name, variant + 1);
        effect->chunks[variant] = decode(path.data, diagnostics);
        text_free(&path);
    }
    return effect->chunks[variant];
}

void bank_decode_next(const SoundBank *bank, Diagnostics *diagnostics) {
    for (int i = 0; i < bank->effects.count; i++) {
        SoundEffect *effect = &bank->effects.items[i];
        for (int variant = 0; variant < effect->variant_count; variant++) {
            if (!effect->tried[variant]) {
                bank_chunk(bank, effect, variant, diagnostics);
                return;
            }
        }
    }
}
