#include "modes/autoplay.h"
#include "modes/descent/summary.h"
#include "modes/descent/terms.h"
#include "modes/descents.h"
#include "sim/ships/player.h"
#include "support/test.h"
#include "support/test_size.h"

// Whether a way from this stop to the boss adds what is missing of a shop and a repair.
static bool has_way_past(uint64_t seed, int stage, int lane, bool shop, bool repair) {
    const Stop stop = route_stop(seed, stage, lane);
    shop |= stop == STOP_SHOP;
    repair |= stop == STOP_REPAIR;
    bool found = shop && repair;
    for (int next = 0; stop != STOP_BOSS && !found && next < ROUTE_LANES; next++)
        found = (route_ways(seed, stage, lane) & (1u << next)) &&
                has_way_past(seed, stage + 1, next, shop, repair);
    return found;
}

TEST(every_fork_is_between_different_stops_and_each_zone_has_a_shop_and_a_repair) {
    for (uint64_t seed = 0; seed < (uint64_t)test_size(8, 2000); seed++) {
        for (int stage = 0; stage < 25; stage++) {
            const RouteColumn column = route_column(seed, stage),
                              next = route_column(seed, stage + 1);
            unsigned stops = 0, reached = 0;
            bool served = stage % LEVELS_PER_ZONE != 0;
            for (int lane = 0; lane < column.lanes; lane++) {
                const Stop stop = column.stops[lane];
                ck_assert(!(stops & (1u << stop)));
                ck_assert_int_eq(stop == STOP_BOSS, stage % LEVELS_PER_ZONE == 4);
                ck_assert(stop != STOP_SHOP || stage >= 2);
                stops |= 1u << stop;
                const unsigned ways = route_ways(seed, stage, lane);
                ck_assert_uint_ne(ways, 0);
                reached |= ways;
                served = served || has_way_past(seed, stage, lane, false, false);
            }
            ck_assert(served);
            ck_assert(stage != DESCENT_LENGTH - 2 || (stops & (1u << STOP_SHOP)));
            ck_assert_uint_eq(reached, (1u << next.lanes) - 1);
        }
    }
}

TEST(only_a_way_that_the_map_shows_can_be_taken_and_only_in_its_turn) {
    Run *run = descent_start(MODE_DESCENT, 3, 1);
    ck_assert_int_eq(run_question(run), QUESTION_NONE);
    ck_assert(!run_choose(run, (Choice){CHOOSE_WAY, 0, 0}));
    descent_fly(run, (Flight){0});
    ck_assert(!run_choose(run, (Choice){CHOOSE_WAY, 0, 0}));
    ck_assert(run_choose(run, (Choice){CHOOSE_UPGRADE, 0, 0}));
    ck_assert(run_choose(run, (Choice){CHOOSE_WAY, 0, 0}));
    descent_fly(run, (Flight){0});
    while (run_question(run) != QUESTION_WAY)
        ck_assert(run_choose(run, autoplay_choice(run)));
    const RunState fork = run->state;
    for (int lane = -1; lane <= ROUTE_LANES; lane++) {
        run->state = fork;
        const bool shown = lane >= 0 && (route_ways(3, 1, 0) & (1u << lane));
        ck_assert_int_eq(run_choose(run, (Choice){CHOOSE_WAY, 0, lane}), shown);
        ck_assert(!shown || descent_stop(&run->state) == route_stop(3, 2, lane));
    }
    run_free(run);
}

TEST(each_stop_asks_for_its_level_and_pays_what_the_map_showed) {
    Run *run = descent_start(MODE_DESCENT, 1, 2);
    const RunState first = run->state;
    for (Stop stop = 0; stop < STOP_COUNT; stop++) {
        RunState *state = &run->state;
        *state = first;
        state->stage = stop == STOP_BOSS ? 9 : 7;
        state->descent.lane = stop != STOP_BOSS;
        while (descent_stop(state) != stop)
            state->seed++;
        const GenerateRequest request = descent_request(state, (RoomSource){0});
        ck_assert_int_eq(request.lane, state->descent.lane);
        ck_assert_int_eq(request.kind == GENERATED_ELITE, stop == STOP_ELITE);
        ck_assert_int_eq(request.kind == GENERATED_VAULT, stop == STOP_VAULT);
        descent_fly(run, (Flight){.scrap = 30});
        const bool rich = stop == STOP_ELITE || stop == STOP_BOSS;
        ck_assert_int_eq(run_question(run),
                         rich || stop == STOP_UPGRADE ? QUESTION_UPGRADE : QUESTION_DEALS);
        ck_assert_int_eq(state->least_rarity, stop == STOP_ELITE ? RARITY_RARE : RARITY_COMMON);
        ck_assert_int_eq(state->descent.scrap > 30, rich || stop == STOP_VAULT);
        ck_assert_int_ge(state->descent.scrap, 30);
    }
    run_free(run);
}

TEST(a_zones_boss_is_that_of_its_theme_and_the_campaigns_last_is_never_met) {
    Run *run = descent_start_with_levels();
    RunState *state = &run->state;
    for (state->seed = 0; state->seed < 20; state->seed++) {
        for (state->stage = 4; state->stage < 60; state->stage += LEVELS_PER_ZONE) {
            const char *name = path_name(descent_boss_path(run));
            const int theme = (int)generate_theme(state->seed, state->stage + 1);
            if (state->stage == DESCENT_LENGTH - 1 || theme == THEME_SLIPWAY)
                ck_assert_str_eq(name, "descent-finale.lvl");
            else
                ck_assert_int_eq(name[0] - '1', theme);
        }
    }
    run_free(run);
}

TEST(depth_20_wins_and_a_run_that_goes_on_stays_won) {
    Run *run = descent_start(MODE_DESCENT, 2, 1);
    const Choice go_on = {CHOOSE_GO_ON, 0, 0};
    for (int depth = 1; depth <= DESCENT_LENGTH; depth++) {
        ck_assert(!run_choose(run, go_on));
        autoplay_answer(run);
        ck_assert_int_eq(run_question(run), QUESTION_NONE);
        descent_fly(run, (Flight){.scrap = 900});
    }
    ck_assert(run->state.outcome == OUTCOME_WON && run_question(run) == QUESTION_NONE);
    RunSummary summary = run_summary(&run->state);
    ck_assert(summary.won && summary.depth == 20 && summary.visits[STOP_BOSS] == 4);
    ck_assert_int_eq(run->state.descent.earned - run->state.descent.spent,
                     run->state.descent.scrap);

    ck_assert(run_choose(run, go_on));
    ck_assert_int_eq(run_question(run), QUESTION_UPGRADE);
    autoplay_answer(run);
    ck_assert_int_gt(run_setup(run).escalation, 0);
    descent_fly(run, (Flight){.lost = true});
    summary = run_summary(&run->state);
    ck_assert(run->state.outcome == OUTCOME_WON && summary.won && summary.depth == 21);
    ck_assert(!run_choose(run, go_on));
    run_free(run);
}

TEST(a_run_that_starts_past_the_ending_has_not_won) {
    Run *run = descent_start(MODE_DESCENT, 2, 1);
    run->state.stage = DESCENT_LENGTH;
    descent_fly(run, (Flight){0});
    autoplay_answer(run);
    descent_fly(run, (Flight){.lost = true});
    ck_assert(run->state.outcome == OUTCOME_LOST && !run_summary(&run->state).won);
    run_free(run);
}

static void assert_is_rule(const Defs *defs, const char *name) {
    const int upgrade = defs_find_upgrade(defs, name);
    ck_assert_msg(upgrade != NO_KIND && defs->upgrades[upgrade].rule, "%s is no rule", name);
}

TEST(terms_stack_and_every_rule_that_a_run_adds_is_defined) {
    Run *run = descent_start(MODE_DESCENT, 1, 2);
    for (int terms = 0; terms <= HARDEST_TERMS; terms++) {
        run->state.descent.terms = terms;
        ck_assert_int_eq(run_setup(run).loadouts[1].upgrade_count, terms);
    }
    run->state.stage = 40;
    run->state.descent.overtime = 20;
    hull_dent(run, 0, 1);
    hull_enlarge(run, 0, 1);
    const Loadout loadout = run_loadout(run, 0);
    for (int i = 0; i < loadout.upgrade_count; i++)
        assert_is_rule(run->defs, loadout.upgrades[i].name);
    for (int i = 0; i < DAILY_RULE_COUNT; i++)
        assert_is_rule(run->defs, DAILY_RULES[i]);
    for (int i = 0; i < CURSE_COUNT; i++)
        assert_is_rule(run->defs, CURSES[i]);
    run_free(run);
}

TEST(deep_hits_cost_more_and_a_guard_only_softens_them) {
    static const int STAGES[] = {9, 10, 15};
    Run *run = descent_start(MODE_DESCENT, 1, 1);
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        run->state.stage = STAGES[i];
        for (int guarded = 0; guarded < 2; guarded++) {
            World *world = descent_world(run);
            Player *player = &world->players[0];
            player->guarded = guarded;
            player->invulnerable = 0;
            ck_assert(player_hurt(world, 0, 1, vec2(1, 0), (Blow){0}));
            ck_assert_int_eq(player->max_hp - player->hp, i + 1 - guarded);
            ck_assert(!player->guarded);
            world_free(world);
        }
    }
    run_free(run);
}

TEST(the_rule_of_the_day_changes_every_day_and_all_come_up) {
    static const int MONTHS[][2] = {{20311200, 31}, {20320100, 31}, {20320200, 29}, {20320300, 31}};
    const char *last = "";
    unsigned seen = 0;
    for (int month = 0; month < COUNT_OF(MONTHS); month++) {
        for (int day = 1; day <= MONTHS[month][1]; day++) {
            const char *rule = daily_rule(MONTHS[month][0] + day);
            ck_assert_str_ne(rule, last);
            seen |= 1u << string_find(rule, DAILY_RULES, DAILY_RULE_COUNT);
            last = rule;
        }
    }
    ck_assert_uint_eq(seen, (1u << DAILY_RULE_COUNT) - 1);
    Run *run = descent_start(MODE_DAILY, 1, 1);
    const Setup setup = run_setup(run);
    ck_assert_int_eq(loadout_stacks(&setup.loadouts[0], daily_rule(20310425)), 1);
    run_free(run);
}
