// `make pins`: records the bot on each campaign level whose pin no longer holds. It refuses when
// the code plays differently and RULES_VERSION was not raised.
#include <inttypes.h>
#include <stdio.h>

#include "bot/bot.h"
#include "pins/pins.h"
#include "replay/recorder.h"

enum { MAX_TICKS = 120 * TICKS_PER_SECOND };

static bool rules_are_unchanged(const Pins *pins) {
    bool unchanged = true;
    for (int i = 0; i < pins->list.count; i++) {
        const Pin *pin = &pins->list.items[i];
        Replay *recording = pin_load_recording(pin);
        const int tick = recording ? pin_first_difference(pin, recording) : 0;
        if (tick != NO_TICK)
            fprintf(stderr, "%s: differs from tick %d\n", pin->name, tick);
        unchanged = unchanged && tick == NO_TICK;
        replay_free(recording);
    }
    return unchanged;
}

// Between them the levels get every party size, difficulty and upgrade.
static Setup setup_for(const Defs *defs, int index) {
    Setup setup = {.seed = (uint64_t)index + 1,
                   .difficulty = (Difficulty)((index + 1) % DIFFICULTY_COUNT),
                   .player_count = index % 2 == 0 ? 1 : 2 + index / 2 % (MAX_PLAYERS - 1)};
    for (int player = 0; player < setup.player_count; player++)
        for (int upgrade = 0; upgrade < defs->upgrade_count; upgrade++)
            loadout_add(&setup.loadouts[player], defs->upgrades[upgrade].name,
                        upgrade < index && (upgrade + index + player) % 3 == 1);
    return setup;
}

// Keeps only the first keyframe: a pin is never resynchronised, and the rest would be most of it.
static bool save_recording(const Pin *pin, const Recorder *recorder, Diagnostics *diagnostics) {
    char *path = pin_recording_path(pin);
    Text file = {0};
    recorder_write(recorder, NULL, &file);
    Replay *whole = replay_parse(path, file.data, file.length, diagnostics);
    Replay lean = *whole;
    lean.keyframes.count = 1;
    text_clear(&file);
    replay_write(&lean, &file);
    const bool saved = file_write(path, file.data, file.length, diagnostics);
    replay_free(whole);
    text_free(&file);
    free(path);
    return saved;
}

static bool record(Pin *pin, int index, const Defs *defs) {
    Diagnostics diagnostics = {0};
    char *path = pin_level_path(pin);
    Text text = {0};
    Level *level = file_read(path, LEVEL_MAX_BYTES, &text, &diagnostics)
                       ? level_parse(path, text.data, text.length, defs, &diagnostics)
                       : NULL;
    bool saved = false;
    if (level) {
        const Setup setup = setup_for(defs, index);
        World *world = world_create(level, &setup);
        Recorder *recorder = recorder_create(world, &text, &defs->source);
        BotTeam crew = bot_team_create(world, index % 4 == 3 ? SKILL_NOVICE : SKILL_EXPERT);
        while (world->progress.outcome == OUTCOME_UNFINISHED && world->progress.tick < MAX_TICKS) {
            Command commands[MAX_PLAYERS] = {0};
            bot_team_think(&crew, world, commands);
            world_step(world, commands);
            recorder_add(recorder, world, commands);
        }
        pin->hash = world_hash(world);
        saved = save_recording(pin, recorder, &diagnostics);
        printf("Renewed %s: %d ticks\n", pin->name, world->progress.tick);
        bot_team_free(&crew);
        recorder_free(recorder);
        world_free(world);
    }
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    level_free(level);
    text_free(&text);
    free(path);
    return saved;
}

static bool keep_if_it_holds(Pin *pin, const Pins *old, const Defs *defs) {
    const Pin *before = old->rules == RULES_VERSION ? pins_find(old, pin->name) : NULL;
    Replay *recording = before ? pin_load_recording(before) : NULL;
    const bool holds = recording && pin_holds(before, recording, defs);
    if (holds)
        *pin = *before;
    replay_free(recording);
    return holds;
}

static void remove_unused_recordings(const Pins *old, const Pins *pins) {
    for (int i = 0; i < old->list.count; i++) {
        char *path = pin_recording_path(&old->list.items[i]);
        if (!pins_find(pins, old->list.items[i].name))
            remove(path);
        free(path);
    }
}

static bool renew(const Pins *old, Diagnostics *diagnostics) {
    Text file = {0};
    Defs *defs = defs_load("assets/defs", diagnostics);
    Pins pins = pins_for_campaign();
    bool done = defs != NULL;
    text_format(&file, "// Written by `make pins`.\nrules = %d\n\n", RULES_VERSION);
    for (int i = 0; i < pins.list.count && done; i++) {
        Pin *pin = &pins.list.items[i];
        done = keep_if_it_holds(pin, old, defs) || record(pin, i, defs);
        text_format(&file, "%s = %016" PRIx64 "\n", pin->name, pin->hash);
    }
    done = done && file_write(PINS_FILE, file.data, file.length, diagnostics);
    if (done)
        remove_unused_recordings(old, &pins);
    free(pins.list.items);
    defs_free(defs);
    text_free(&file);
    return done;
}

int main(void) {
    Diagnostics diagnostics = {0};
    Pins old = pins_load();
    bool done = false;
    if (old.rules == RULES_VERSION && !rules_are_unchanged(&old))
        fprintf(stderr, "The code plays differently. If that is meant, raise RULES_VERSION in "
                        "game/sim/world.h and run this again.\n");
    else
        done = renew(&old, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    free(old.list.items);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
