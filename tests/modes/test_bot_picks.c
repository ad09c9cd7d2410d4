#include "modes/bot_picks.h"

#include "offers.h"
#include "profile/career/locks.h"
#include "support/test.h"
#include "support/test_size.h"

static float value(const Picking *picking, const char *upgrade) {
    return bot_upgrade_value(picking->run, 0, picking_kind(picking, upgrade));
}

TEST(the_bot_values_kin_combinations_and_its_hull) {
    Picking picking = picking_start(
        MODE_DESCENT,
        "[upgrade a]\ntags = fire\nshove = +1%\n[upgrade kin]\ntags = fire\nspeed = +1\n"
        "[upgrade half]\nspeed = +1\n[upgrade plate]\nhull = +1\n[upgrade glass]\nhull = -1\n"
        "speed = +1\n[upgrade idle]\nammo = +10%\n[combination pair]\nneeds = a, half\nspeed = "
        "+1\n");
    Loadout *loadout = &picking.run->state.loadouts[0];
    const float alone = value(&picking, "a");
    loadout_add(loadout, "kin", 1);
    const float with_kin = value(&picking, "a");
    loadout_add(loadout, "half", 1);
    ck_assert(alone < with_kin && with_kin < value(&picking, "a"));
    const float plate = value(&picking, "plate"), glass = value(&picking, "glass");
    loadout->hp = 2;
    ck_assert(value(&picking, "plate") > plate && value(&picking, "glass") < glass);
    ck_assert_float_eq(value(&picking, "idle"), 0);
    picking_end(&picking);
}

TEST(the_bot_rerolls_poor_cards_and_takes_a_prize) {
    Picking picking = picking_start(
        MODE_DESCENT,
        "[upgrade a]\nshove = +1%\nbot_worth = 0\n[upgrade b]\nshove = +1%\nbot_worth = 0\n"
        "[upgrade c]\nshove = +1%\nbot_worth = 0\n[upgrade prize]\nhull = +1\nbot_worth = 20\n");
    int rerolls = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        picking.run->state = run_state(MODE_DESCENT, seed, DIFFICULTY_NORMAL, 1, 0);
        picking.run->state.picks[0] = 1;
        while (run_chooser(picking.run) != NO_PLAYER)
            ck_assert(run_choose(picking.run, bot_pick(picking.run)));
        ck_assert_int_eq(loadout_stacks(&picking.run->state.loadouts[0], "prize"), 1);
        rerolls += STARTING_REROLLS - picking.run->state.rerolls[0];
    }
    ck_assert(rerolls > 0 && rerolls < 20);
    picking_end(&picking);
}

// Seventeen picks, of which the three that follow a boss are rare.
static Loadout picks_of_a_descent(Run *run, const Profile *profile, uint64_t seed) {
    run->state = run_state(MODE_DESCENT, seed, DIFFICULTY_NORMAL, 1, 0);
    locks_withhold(profile, &run->state);
    for (int stage = 1; stage <= 17; stage++) {
        run->state.stage = stage;
        run->state.picks[0] = 1;
        run->state.least_rarity = stage % 5 == 0 ? RARITY_RARE : RARITY_COMMON;
        while (run->state.picks[0] > 0)
            ck_assert(run_choose(run, bot_pick(run)));
    }
    return run->state.loadouts[0];
}

static void assert_little_is_shared(const Profile *profile) {
    Picking picking = picking_start(MODE_DESCENT, NULL);
    const int runs = test_size(6, 40);
    LIST(Loadout) built = {0};
    float shares = 0;
    for (int run = 0; run < runs; run++) {
        const Loadout last = picks_of_a_descent(picking.run, profile, (uint64_t)run + 1);
        for (int other = 0; other < run; other++) {
            int shared = 0;
            for (int i = 0; i < last.upgrade_count; i++)
                shared += loadout_stacks(&built.items[other], last.upgrades[i].name) > 0;
            shares +=
                2 * (float)shared / (float)(last.upgrade_count + built.items[other].upgrade_count);
        }
        LIST_PUSH(&built, last);
    }
    const float mean = 2 * shares / (float)(runs * (runs - 1));
    if (test_size(false, true))
        fprintf(stderr, "two of %d Descents share %.3f of their upgrades\n", runs, (double)mean);
    ck_assert_float_le(mean, 1 / 3.0f);
    free(built.items);
    picking_end(&picking);
}

TEST(two_descents_share_at_most_a_third_of_their_upgrades_even_before_any_feat) {
    Profile *profile = profile_open(NULL);
    assert_little_is_shared(profile);
    profile->settings.open_everything = true;
    assert_little_is_shared(profile);
    profile_close(profile);
}
