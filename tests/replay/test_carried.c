#include "replay/tape.h"
#include "support/test.h"

TEST(a_replay_keeps_the_weapons_that_were_carried_into_its_level) {
    Tape tape = tape_start(2);
    Setup setup = tape.world->setup;
    setup.loadouts[1].weapons[0] = (CarriedWeapon){"rail", 7};
    recorder_free(tape.recorder);
    world_free(tape.world);
    tape.world = world_create(tape.level, &setup);
    tape.recorder = recorder_create(tape.world, &tape.level_text, &tape.defs->source);
    tape_play(&tape, 10);

    Replay *replay = tape_replay(&tape);
    const Loadout *loadouts = replay->setup.loadouts;
    ck_assert_str_eq(loadouts[1].weapons[0].name, "rail");
    ck_assert_int_eq(loadouts[1].weapons[0].ammo, 7);
    ck_assert(!loadouts[1].weapons[1].name[0] && !loadouts[0].weapons[0].name[0]);
    replay_free(replay);
    tape_free(&tape);
}
