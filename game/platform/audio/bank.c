#include "platform/audio/bank.h"

#include <string.h>

#include "base/config.h"
#include "base/math/scalar.h"
#include "base/os/file.h"
#include "platform/audio/sound_file.h"
#include "platform/host.h"

enum { INDEX_FORMAT = 1 };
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
    SoundEffect effect = {.volume = 1};
    string_set(effect.name, sizeof effect.name, section->name);
    if (!read_int(section, "variants", 1, MAX_VARIANTS, &effect.variant_count, diagnostics) ||
        !read_int(section, "voices", 1, MAX_VOICES_PER_EFFECT, &effect.voices, diagnostics) ||
        !read_int(section, "priority", 0, MAX_PRIORITY, &effect.priority, diagnostics))
        return;
    for (int variant = 0; variant < effect.variant_count; variant++) {
        Text path = {0};
        text_format(&path, "%s/effects/%s-%d.ogg", bank->folder, effect.name, variant + 1);
        effect.paths[variant] = path.data;
    }
    LIST_PUSH(&bank->effects, effect);
}

static void read_index(SoundBank *bank, Diagnostics *diagnostics) {
    char *path = path_join(bank->folder, "effects/index.txt");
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

static void list_pieces(SoundBank *bank) {
    char *folder = path_join(bank->folder, "music");
    PathList paths = folder_list(folder, ".ogg");
    for (int i = 0; i < paths.count; i++) {
        char *name = string_copy(path_name(paths.items[i]));
        name[strlen(name) - strlen(".ogg")] = '\0';
        bank_set_piece(bank, name, paths.items[i]);
        free(name);
    }
    path_list_free(&paths);
    free(folder);
}

void bank_open(SoundBank *bank, const char *assets, Diagnostics *diagnostics) {
    *bank = (SoundBank){.folder = path_join(assets, "sound")};
    read_index(bank, diagnostics);
    list_pieces(bank);
}

void sound_effect_clear(SoundEffect *effect) {
    for (int variant = 0; variant < effect->variant_count; variant++) {
        free(effect->paths[variant]);
        free(effect->waveforms[variant].samples);
        effect->waveforms[variant] = (Waveform){0};
        effect->tried[variant] = false;
    }
    effect->variant_count = effect->prepared = effect->last_variant = 0;
}

void bank_close(SoundBank *bank) {
    for (int i = 0; i < bank->effects.count; i++)
        sound_effect_clear(&bank->effects.items[i]);
    for (int i = 0; i < bank->pieces.count; i++)
        free(bank->pieces.items[i].path);
    free(bank->effects.items);
    free(bank->pieces.items);
    free(bank->folder);
}

SoundEffect *bank_find(const SoundBank *bank, const char *name) {
    for (int i = 0; i < bank->effects.count; i++)
        if (string_equal_fold(bank->effects.items[i].name, name))
            return &bank->effects.items[i];
    return NULL;
}

MusicPiece *bank_find_piece(const SoundBank *bank, const char *name) {
    for (int i = 0; i < bank->pieces.count; i++)
        if (string_equal_fold(bank->pieces.items[i].name, name) ||
            string_equal_fold(path_name(bank->pieces.items[i].path), name))
            return &bank->pieces.items[i];
    return NULL;
}

void bank_set_piece(SoundBank *bank, const char *name, const char *path) {
    MusicPiece piece = {.path = string_copy(path)}, *earlier = bank_find_piece(bank, name);
    string_set(piece.name, sizeof piece.name, name);
    if (earlier) {
        free(earlier->path);
        *earlier = piece;
    } else {
        LIST_PUSH(&bank->pieces, piece);
    }
}

static int16_t sample_of(float value) {
    return (int16_t)clamp_int(round_int(value * -INT16_MIN), INT16_MIN, INT16_MAX);
}

static Waveform waveform_from(const Stereo *frames, int count) {
    Waveform waveform = {.frames = count, .channels = 1};
    for (int i = 0; i < count; i++)
        if (frames[i].left != frames[i].right)
            waveform.channels = 2;
    int16_t *sample = waveform.samples = NEW_ARRAY(int16_t, count * waveform.channels);
    for (int i = 0; i < count; i++) {
        *sample++ = sample_of(frames[i].left);
        if (waveform.channels == 2)
            *sample++ = sample_of(frames[i].right);
    }
    return waveform;
}

static Waveform decode(const char *path, Diagnostics *diagnostics) {
    SoundFile *file = sound_file_open(path, SOUND_EFFECT, diagnostics);
    if (!file)
        return (Waveform){0};
    const int room = (int)(sound_file_seconds(file) * AUDIO_RATE) + 1;
    Stereo *frames = NEW_ARRAY(Stereo, room);
    const Waveform waveform = waveform_from(frames, sound_file_read(file, frames, room));
    if (waveform.frames < room / 2)
        diagnose_error(diagnostics, (Place){.path = path}, "cannot play this sound: it is damaged");
    free(frames);
    sound_file_close(file);
    return waveform;
}

const Waveform *bank_waveform(SoundEffect *effect, int variant, Diagnostics *diagnostics) {
    if (!effect->tried[variant] && host_file_is_ready(effect->paths[variant])) {
        effect->tried[variant] = true;
        effect->waveforms[variant] = decode(effect->paths[variant], diagnostics);
    }
    return effect->waveforms[variant].frames > 0 ? &effect->waveforms[variant] : NULL;
}

static bool is_long(const char *path) {
    Diagnostics ignored = {0};
    Text bytes = {0};
    const bool read = file_read_start(path, SHORT_EFFECT_BYTES + 1, &bytes, &ignored);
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
        if (!host_file_is_ready(effect->paths[effect->prepared]))
            return;
        if (!effect->from_pack && !is_long(effect->paths[effect->prepared]))
            bank_waveform(effect, effect->prepared, diagnostics);
        effect->prepared++;
        return;
    }
}
