#include "platform/audio/pack_sounds.h"

#include <string.h>

#include "base/config.h"
#include "base/math/scalar.h"
#include "base/os/file.h"
#include "base/text/value.h"
#include "platform/audio/piece_files.h"
#include "platform/audio/sound_file.h"
#include "platform/audio/sound_limits.h"

enum { SUFFIX_LENGTH = 4, USUAL_VOICES = 3, USUAL_PRIORITY = 3, SETTINGS_FORMAT = 1 };

#define MAX_VOLUME 4.0f

static bool is_playable(const char *path) {
    return path_has_suffix(path, ".ogg") || path_has_suffix(path, ".wav");
}

static void warn_of_misplaced(const char *parent, const char *name, int depth,
                              Diagnostics *diagnostics) {
    char *folder = path_join(parent, name);
    const bool is_read = depth == 1 && (strcmp(name, "effects") == 0 || strcmp(name, "music") == 0);
    PathList paths = folder_list(folder, "");
    for (int i = 0; i < paths.count; i++) {
        if (is_playable(paths.items[i]) && !is_read)
            diagnose_warning(
                diagnostics, (Place){.path = paths.items[i]},
                "the game ignores this file: move it to sound/effects/ or sound/music/");
        else if (depth < 2 && folder_exists(paths.items[i]))
            warn_of_misplaced(folder, path_name(paths.items[i]), depth + 1, diagnostics);
    }
    path_list_free(&paths);
    free(folder);
}

// The playable files of a folder.
static PathList list_sounds(const char *root, const char *name, int limit,
                            Diagnostics *diagnostics) {
    char *folder = path_join(root, name);
    PathList all = folder_list(folder, ""), sounds = {0};
    for (int i = 0; i < all.count; i++) {
        const Place place = {.path = all.items[i]};
        if (is_playable(place.path) &&
            strlen(path_name(place.path)) >= SOUND_NAME_SIZE + SUFFIX_LENGTH)
            diagnose_error(diagnostics, place, "a sound's name has at most %d characters",
                           SOUND_NAME_SIZE - 1);
        else if (is_playable(place.path))
            LIST_PUSH(&sounds, string_copy(place.path));
    }
    if (sounds.count > limit) {
        diagnose_error(diagnostics, (Place){.path = folder}, "a pack has at most %d sounds here",
                       limit);
        path_list_free(&sounds);
    }
    path_list_free(&all);
    free(folder);
    return sounds;
}

typedef struct {
    char text[SOUND_NAME_SIZE];
    int variant; // the 2 of "zap-2"; 0 for none
} SoundName;

static SoundName name_of(const char *path, bool has_variants) {
    SoundName name = {0};
    string_set(name.text, strlen(path_name(path)) - SUFFIX_LENGTH + 1, path_name(path));
    char *dash = strrchr(name.text, '-');
    const size_t digits = dash ? strspn(dash + 1, "0123456789") : 0;
    if (has_variants && digits >= 1 && digits <= 2 && !dash[1 + digits]) {
        name.variant = (int)strtol(dash + 1, NULL, 10);
        *dash = '\0';
    }
    return name;
}

// The pack's files take the place of all variants of a shipped effect.
static void add_variant(SoundBank *bank, const char *path, Diagnostics *diagnostics) {
    const SoundName name = name_of(path, true);
    if (!bank_find(bank, name.text)) {
        SoundEffect added = {.voices = USUAL_VOICES, .priority = USUAL_PRIORITY, .volume = 1};
        string_set(added.name, sizeof added.name, name.text);
        LIST_PUSH(&bank->effects, added);
    }
    SoundEffect *effect = bank_find(bank, name.text);
    if (!effect->from_pack)
        sound_effect_clear(effect);
    effect->from_pack = true;
    if (effect->variant_count == MAX_VARIANTS) {
        diagnose_error(diagnostics, (Place){.path = path}, "an effect has at most %d variants",
                       MAX_VARIANTS);
        return;
    }
    effect->paths[effect->variant_count++] = string_copy(path);
}

// Each effect's variants come in the order of their numbers, so "-10" follows "-9".
static int compare_variants(const void *a, const void *b) {
    const char *first = *(const char *const *)a, *second = *(const char *const *)b;
    const int order = name_of(first, true).variant - name_of(second, true).variant;
    return order != 0 ? order : strcmp(first, second);
}

void pack_sounds_list(SoundBank *bank, const char *root, Diagnostics *diagnostics) {
    PathList effects = list_sounds(root, "sound/effects", MAX_PACK_EFFECT_FILES, diagnostics);
    PathList pieces = list_sounds(root, "sound/music", MAX_PACK_MUSIC_FILES, diagnostics);
    if (effects.count > 0)
        qsort((void *)effects.items, (size_t)effects.count, sizeof *effects.items,
              compare_variants);
    for (int i = 0; i < effects.count; i++)
        add_variant(bank, effects.items[i], diagnostics);
    for (int i = 0; i < pieces.count; i++)
        bank_set_piece(bank, name_of(pieces.items[i], false).text, pieces.items[i]);
    path_list_free(&effects);
    path_list_free(&pieces);
}

// Decodes nothing. A file's faults are reported when it is decoded.
static bool fits_memory(const SoundBank *bank, Diagnostics *diagnostics) {
    double seconds = 0;
    for (int i = 0; i < bank->effects.count; i++) {
        const SoundEffect *effect = &bank->effects.items[i];
        for (int variant = 0; effect->from_pack && variant < effect->variant_count; variant++) {
            Diagnostics ignored = {0};
            SoundFile *file = sound_file_open(effect->paths[variant], SOUND_EFFECT, &ignored);
            seconds += file ? sound_file_seconds(file) : 0;
            sound_file_close(file);
            diagnostics_free(&ignored);
            if (seconds > MAX_PACK_EFFECT_SECONDS) {
                diagnose_error(
                    diagnostics, (Place){.path = effect->paths[variant]},
                    "with this one, the pack's effects last more than %d seconds together",
                    MAX_PACK_EFFECT_SECONDS);
                return false;
            }
        }
    }
    return true;
}

static void decode_effects(const SoundBank *bank, Diagnostics *diagnostics) {
    for (int i = 0; i < bank->effects.count; i++) {
        SoundEffect *effect = &bank->effects.items[i];
        for (int variant = 0; effect->from_pack && variant < effect->variant_count; variant++)
            bank_waveform(effect, variant, diagnostics);
    }
}

static void read_settings(SoundEffect *effect, const ConfigSection *section,
                          Diagnostics *diagnostics) {
    static const char *const KEYS[] = {"volume", "voices", "priority"};
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        if (strcmp(entry->key, "volume") == 0)
            config_number(entry, 0, MAX_VOLUME, &effect->volume, diagnostics);
        else if (strcmp(entry->key, "voices") == 0)
            config_int(entry, 1, MAX_VOICES_PER_EFFECT, &effect->voices, diagnostics);
        else if (strcmp(entry->key, "priority") == 0)
            config_int(entry, 0, MAX_PRIORITY, &effect->priority, diagnostics);
        else
            config_unknown_key(entry, KEYS, COUNT_OF(KEYS), diagnostics);
    }
}

static void read_settings_file(SoundBank *bank, const char *path, Diagnostics *diagnostics) {
    Config config = {0};
    const char **names = NEW_ARRAY(const char *, bank->effects.count);
    for (int i = 0; i < bank->effects.count; i++)
        names[i] = bank->effects.items[i].name;
    const ConfigEntry *format = config_load(&config, path, diagnostics)
                                    ? config_find(&config.sections.items[0], "format")
                                    : NULL;
    if (format)
        config_int(format, 1, SETTINGS_FORMAT, &(int){0}, diagnostics);
    for (int i = 1; i < config.sections.count && diagnostics->errors < DIAGNOSTICS_KEPT; i++) {
        const ConfigSection *section = &config.sections.items[i];
        SoundEffect *effect = bank_find(bank, section->name);
        if (strcmp(section->type, "effect") != 0)
            diagnose_error(diagnostics, section->place, "a heading here reads [effect NAME]");
        else if (!effect)
            diagnose_unknown(diagnostics, section->place, "effect", section->name, names,
                             bank->effects.count);
        else
            read_settings(effect, section, diagnostics);
    }
    free((void *)names);
    config_free(&config);
}

bool pack_sounds_add(SoundBank *bank, const char *root, Diagnostics *diagnostics) {
    const int errors = diagnostics->errors;
    warn_of_misplaced(root, "sound", 0, diagnostics);
    pack_sounds_list(bank, root, diagnostics);
    if (fits_memory(bank, diagnostics))
        decode_effects(bank, diagnostics);
    piece_check_pack(bank, diagnostics);
    char *settings = path_join(root, "sound/effects.def");
    if (file_exists(settings))
        read_settings_file(bank, settings, diagnostics);
    free(settings);
    return diagnostics->errors == errors;
}
