#include "pins/pins.h"

#include "support/shipped_defs.h"
#include "support/test.h"
#include "support/test_size.h"
#include "support/twin.h"

TEST(every_campaign_level_has_a_pin_of_these_rules) {
    Pins pins = pins_load(), wanted = pins_for_campaign();
    ck_assert_msg(pins.rules == RULES_VERSION, "the pins are of rules %d: run `make pins`",
                  pins.rules);
    ck_assert_int_gt(wanted.list.count, 0);
    for (int i = 0; i < wanted.list.count; i++)
        ck_assert_msg(pins_find(&pins, wanted.list.items[i].name), "%s has no pin: run `make pins`",
                      wanted.list.items[i].name);
    free(pins.list.items);
    free(wanted.list.items);
}

TEST(recorded_play_ends_in_its_pinned_state) {
    Pins pins = pins_load();
    Defs *defs = shipped_defs_load();
    for (const Pin *pin = pins.list.items; pin < pins.list.items + pins.list.count; pin++) {
        Replay *recording = pin_load_recording(pin);
        ck_assert_ptr_nonnull(recording);
        const bool holds = pin_holds(pin, recording, defs);
        // Playing it under its own definitions tells a change of code from one of data.
        const int tick = holds ? NO_TICK : pin_first_difference(pin, recording);
        ck_assert_msg(tick == NO_TICK,
                      "%s: the code plays differently from tick %d. If that is meant, raise "
                      "RULES_VERSION and run `make pins`",
                      pin->name, tick);
        ck_assert_msg(holds,
                      "%s: the level or the definitions play differently. If that is meant, run "
                      "`make pins`",
                      pin->name);
        replay_free(recording);
    }
    defs_free(defs);
    free(pins.list.items);
}

// Three worlds take turns, so what each has cached is always two ticks old when it is restored.
TEST(restoring_a_snapshot_on_every_tick_changes_nothing) {
    enum { WORLDS = 3 };
    Pins pins = pins_load();
    for (const Pin *pin = pins.list.items; pin < pins.list.items + pins.list.count; pin++) {
        Diagnostics diagnostics = {0};
        Replay *recording = pin_load_recording(pin);
        Playback *source = playback_create(recording, pin->name, &diagnostics);
        World *worlds[WORLDS];
        for (int i = 0; i < WORLDS; i++)
            worlds[i] = world_create(source->level, &recording->setup);
        const int whole = recording->summary.length, length = min_int(whole, test_size(600, whole));
        for (int tick = 0; tick < length; tick++) {
            World *world = worlds[(tick + 1) % WORLDS];
            world_copy(world, worlds[tick % WORLDS]);
            world_step(world, &recording->commands.items[tick * recording->setup.player_count]);
            if (replay_check(world) != recording->checks.items[tick])
                ck_abort_msg("%s differs from tick %d", pin->name, tick + 1);
        }
        ck_assert(length < whole || world_hash(worlds[length % WORLDS]) == pin->hash);
        for (int i = 0; i < WORLDS; i++)
            world_free(worlds[i]);
        playback_free(source);
        replay_free(recording);
    }
    free(pins.list.items);
}
