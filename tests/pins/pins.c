#include "pins/pins.h"

#include <limits.h>
#include <string.h>

#include "modes/run.h"
#include "support/shipped_campaign.h"

static void print_and_free(Diagnostics *diagnostics) {
    diagnostics_print(diagnostics, stderr);
    diagnostics_free(diagnostics);
}

Pins pins_load(void) {
    Pins pins = {0};
    if (!file_exists(PINS_FILE))
        return pins;
    Diagnostics diagnostics = {0};
    Config config = {0};
    config_load(&config, PINS_FILE, &diagnostics);
    const ConfigSection *lines = &config.sections.items[0];
    for (int i = 0; i < lines->entries.count; i++) {
        const ConfigEntry *entry = &lines->entries.items[i];
        if (strcmp(entry->key, "rules") == 0) {
            config_int(entry, 1, INT_MAX / 2, &pins.rules, &diagnostics);
            continue;
        }
        Pin pin = {.hash = strtoull(entry->value, NULL, 16)};
        string_set(pin.name, sizeof pin.name, entry->key);
        LIST_PUSH(&pins.list, pin);
    }
    config_free(&config);
    print_and_free(&diagnostics);
    return pins;
}

const Pin *pins_find(const Pins *pins, const char *name) {
    for (int i = 0; i < pins->list.count; i++)
        if (strcmp(pins->list.items[i].name, name) == 0)
            return &pins->list.items[i];
    return NULL;
}

Pins pins_for_campaign(void) {
    Pins pins = {.rules = RULES_VERSION};
    PathList paths = shipped_campaign_paths();
    for (int i = 0; i < paths.count; i++) {
        Pin pin = {0};
        stage_key(paths.items[i], NULL, pin.name, sizeof pin.name);
        LIST_PUSH(&pins.list, pin);
    }
    path_list_free(&paths);
    return pins;
}

char *pin_level_path(const Pin *pin) {
    Text path = {0};
    text_format(&path, "levels/campaign/%s.lvl", pin->name);
    return path.data;
}

char *pin_recording_path(const Pin *pin) {
    Text path = {0};
    text_format(&path, PINS_RECORDINGS "/%s" REPLAY_SUFFIX, pin->name);
    return path.data;
}

Replay *pin_load_recording(const Pin *pin) {
    Diagnostics diagnostics = {0};
    char *path = pin_recording_path(pin);
    Replay *recording = replay_load(path, &diagnostics);
    print_and_free(&diagnostics);
    free(path);
    return recording;
}

int pin_first_difference(const Pin *pin, const Replay *recording) {
    Diagnostics diagnostics = {0};
    Playback *playback = playback_create(recording, pin->name, &diagnostics);
    print_and_free(&diagnostics);
    int tick = playback ? playback_verify(playback) : 0;
    if (tick == NO_TICK && world_hash(playback->world) != pin->hash)
        tick = playback->tick;
    playback_free(playback);
    return tick;
}

bool pin_holds(const Pin *pin, const Replay *recording, const Defs *defs) {
    Diagnostics diagnostics = {0};
    char *path = pin_level_path(pin);
    Level *level = level_load(path, defs, &diagnostics);
    print_and_free(&diagnostics);
    free(path);
    if (!level)
        return false;
    World *world = world_create(level, &recording->setup);
    for (int i = 0; i < recording->commands.count; i += recording->setup.player_count)
        world_step(world, &recording->commands.items[i]);
    const bool holds = world_hash(world) == pin->hash;
    world_free(world);
    level_free(level);
    return holds;
}
