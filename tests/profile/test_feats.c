// The table of feats, the locks that follow from it, and the career's sections of the save.
#include <limits.h>

#include "modes/challenge_list.h"
#include "modes/offer.h"
#include "profile/career/locks.h"
#include "profile/career/paints.h"
#include "profile/career/past_runs.h"
#include "profile/career/statistics.h"
#include "support/shipped_defs.h"
#include "support/test.h"

static const char *const RELEASED_UPGRADES[] = {
    "mirror_dash", "shock_slam",     "heavy_prow", "twin_dash",    "afterburner",
    "graze_coil",  "graze_feed",     "echo_pulse", "pulse_shot",   "bank_shot",
    "piercing",    "tail_gun",       "salvage",    "hull_plating", "reactive_armour",
    "overclock",   "kinetic_rounds", "magnet",     "hard_landing", "break_shot",
    "undertow",    "shrapnel",       "concussion", "glass_prow",   "quick_coil",
    "bow_wave",    "kick_plate",     "thrusters",  "slipstream",   "field_welder",
    "dynamo",      "wide_pulse",     "last_stand", "heavy_rounds",
};

static Language *language_of(const char *code) {
    Diagnostics diagnostics = {0};
    Language *language = language_load(search_path("assets", NULL), code, &diagnostics);
    ck_assert_ptr_nonnull(language);
    return language;
}

static void reach(Profile *profile, Figure figure, int value, FeatList *news) {
    figure_reach(&profile->save.career, figure, value);
    feats_settle(&profile->save.career, 20310425, news);
}

static bool reward_exists(const Defs *defs, Reward reward) {
    return reward.sort == LOCK_SHIP      ? defs_find_ship(defs, reward.name) != NO_KIND
           : reward.sort == LOCK_UPGRADE ? defs_find_upgrade(defs, reward.name) != NO_KIND
           : reward.sort == LOCK_PAINT
               ? paint_find(reward.name) != PLAIN_PAINT
               : string_find(reward.name, CHALLENGE_NAMES, CHALLENGE_COUNT) >= 0;
}

TEST(every_feat_has_its_texts_and_icon_and_opens_things_that_exist) {
    Defs *defs = shipped_defs_load();
    Language *language = language_of("en");
    for (const Feat *feat = FEATS; feat < FEATS + FEAT_COUNT; feat++) {
        ck_assert_str_ne(feat_title(language, feat), feat->name);
        ck_assert(!strstr(feat_task(language, feat).text, ".about"));
        ck_assert(feat == FEATS || feat[-1].group <= feat->group);
        char icon[128];
        snprintf(icon, sizeof icon, "assets/sprites/%s.svg", feat->icon);
        ck_assert_msg(file_exists(icon), "%s", icon);
        ck_assert_msg(feat_reward_count(feat) > 0, "%s opens nothing", feat->name);
        for (int i = 0; i < feat_reward_count(feat); i++)
            ck_assert_msg(reward_exists(defs, feat->rewards[i]), "%s", feat->rewards[i].name);
        for (const Feat *other = FEATS; other < feat; other++)
            ck_assert_str_ne(other->name, feat->name);
    }
    language_free(language);
    defs_free(defs);
}

TEST(a_new_player_has_the_tug_three_challenges_and_every_upgrade_of_the_last_release) {
    Profile *profile = profile_open(NULL);
    ck_assert(lock_is_open(profile, LOCK_SHIP, "tug"));
    const char *const ships[] = {"hook", "mason", "comet"};
    for (int i = 0; i < COUNT_OF(ships); i++)
        ck_assert_int_ge(lock_ways(profile, LOCK_SHIP, ships[i]).count, 2);
    for (int i = 0; i < CHALLENGE_COUNT; i++)
        ck_assert(lock_is_open(profile, LOCK_CHALLENGE, CHALLENGE_NAMES[i]) == (i < 3));
    for (int i = 0; i < PAINT_COUNT; i++)
        ck_assert(lock_is_open(profile, LOCK_PAINT, PAINTS[i].name) == (i == PLAIN_PAINT));
    ck_assert_int_eq(COUNT_OF(RELEASED_UPGRADES), 34);
    for (int i = 0; i < COUNT_OF(RELEASED_UPGRADES); i++)
        ck_assert(lock_is_open(profile, LOCK_UPGRADE, RELEASED_UPGRADES[i]));
    profile_close(profile);
}

TEST(a_lock_says_each_way_with_the_nearest_first_and_any_one_opens_it) {
    Profile *profile = profile_open(NULL);
    Language *english = language_of("en"), *japanese = language_of("ja");
    FeatList news = {0};
    reach(profile, FIGURE_LEVELS, 2, &news);
    reach(profile, FIGURE_CHAIN, 8, &news);
    ck_assert_int_eq(news.count, 0);
    ck_assert_str_eq(lock_hint(profile, english, LOCK_SHIP, "hook").text,
                     "To open: win 3 levels of the campaign or of one Descent (2/3), or chain 60 "
                     "slam kills (8/60).");
    assert_contains(lock_hint(profile, japanese, LOCK_SHIP, "hook").text, "（2/3）、または");
    ck_assert_str_eq(feats_nearest_goal(profile)->name, "probation");

    reach(profile, FIGURE_LEVELS, 3, &news);
    reach(profile, FIGURE_LEVELS, 4, &news);
    ck_assert_int_eq(news.count, 1);
    ck_assert(lock_is_open(profile, LOCK_SHIP, "hook"));
    ck_assert_str_eq(lock_hint(profile, english, LOCK_SHIP, "hook").text, "");
    language_free(english);
    language_free(japanese);
    profile_close(profile);
}

TEST(a_run_withholds_exactly_the_locked_upgrades_and_a_daily_none) {
    Profile *profile = profile_open(NULL);
    Defs *defs = shipped_defs_load();
    reach(profile, FIGURE_COMBINATIONS, 1, NULL);
    RunState state = run_state(MODE_DESCENT, 1, DIFFICULTY_NORMAL, 1, 0);
    locks_withhold(profile, &state);
    for (int i = 0; i < defs->upgrade_count; i++)
        ck_assert(offer_is_withheld(&state, defs->upgrades[i].name) !=
                  lock_is_open(profile, LOCK_UPGRADE, defs->upgrades[i].name));
    ck_assert(offer_is_withheld(&state, "anvil") && !offer_is_withheld(&state, "wide_catalogue"));
    state = run_state(MODE_DAILY, 1, DIFFICULTY_NORMAL, 1, 20310425);
    locks_withhold(profile, &state);
    ck_assert_str_eq(state.withheld, "");
    defs_free(defs);
    profile_close(profile);
}

TEST(the_option_opens_everything_and_stores_nothing) {
    Profile *profile = profile_open(NULL);
    Text before = {0}, after = {0};
    save_write(&profile->save, &before);
    profile->settings.open_everything = true;
    for (const Feat *feat = FEATS; feat < FEATS + FEAT_COUNT; feat++)
        for (int i = 0; i < feat_reward_count(feat); i++)
            ck_assert(lock_is_open(profile, feat->rewards[i].sort, feat->rewards[i].name));
    save_write(&profile->save, &after);
    ck_assert(text_equal(&before, &after));
    profile->settings.open_everything = false;
    ck_assert(!lock_is_open(profile, LOCK_SHIP, "hook"));
    text_free(&before);
    text_free(&after);
    profile_close(profile);
}

static bool parse(Save *save, const char *sections, Diagnostics *diagnostics) {
    Text text = {0};
    text_format(&text, "format = 3\n%s[end]\n", sections);
    const bool whole = save_parse(save, "save.txt", text.data, text.length, diagnostics);
    text_free(&text);
    return whole;
}

#define PAST_RUN                                                                                   \
    "\n[past_run 1]\nmode = \"regatta\"\nid = 7\nseed = 8\ndifficulty = hard\ndate = 20310425\n"   \
    "score = 5000000000\nticks = 1\nkills = 2\nbest_chain = 3\nreached = 4\n"                      \
    "path = \"shop casino\"\nend = \"bullet\"\nenemy = \"kraken\"\n"

TEST(names_that_this_build_does_not_know_are_kept) {
    const char *const sections = "\n[paint]\nplayer_2 = \"tartan\"\n"
                                 "\n[feats]\nmoon_shot = 20310425\nprobation = 0\n"
                                 "\n[figures]\norbits = 3\n"
                                 "\n[enemies]\nkraken.met = 1\nchaser.tickled = 9\n" PAST_RUN
                                 "\n[past_ship 1.1]\nship = \"skiff\"\nbarnacles = 2\n";
    Save save;
    Diagnostics diagnostics = {0};
    ck_assert(parse(&save, sections, &diagnostics));
    ck_assert_int_eq(feats_earned(&save.career), 1);
    ck_assert_int_eq(loadout_stacks(&save.career.runs.items[0].loadouts[0], "barnacles"), 2);
    Text text = {0};
    save_write(&save, &text);
    assert_contains(text.data, sections);
    text_free(&text);
    save_free(&save);
}

TEST(a_damaged_career_is_reported_with_its_line) {
    const char *const bad[] = {
        "[feats]\nprobation = soon\n",     "[totals]\nkills = -1\n",
        "[totals]\nkills = 99999999999\n", "[paint]\nplayer_9 = racer\n",
        "\n[past_ship 1.1]\nship = tug\n", "\n[past_run 1]\nmode = descent\n"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        Save save;
        Diagnostics diagnostics = {0};
        ck_assert_msg(!parse(&save, bad[i], &diagnostics), "%s", bad[i]);
        ck_assert_int_eq(diagnostics.list.items[0].line, 3);
        diagnostics_free(&diagnostics);
        save_free(&save);
    }
}

TEST(a_total_stops_at_its_limit) {
    Career career = {0};
    career_add_total(&career, TOTAL_KILLS, INT_MAX - 1);
    career_add_total(&career, TOTAL_KILLS, 5);
    ck_assert_int_eq(career_total(&career, TOTAL_KILLS), INT_MAX);
    career_free(&career);
}
