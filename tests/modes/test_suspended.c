// A Descent in the save.
#include "modes/autoplay.h"
#include "modes/descents.h"
#include "profile/save.h"
#include "support/test.h"

static Text text_of(const RunState *state) {
    Save save = {0};
    save_keep_run(&save, state);
    Text text = {0};
    save_write(&save, &text);
    save_free(&save);
    return text;
}

static RunState parsed(const Text *text) {
    Save save;
    ck_assert(save_parse(&save, "save.txt", text->data, text->length, &(Diagnostics){0}));
    const RunState state = *save_run(&save, MODE_DESCENT, DIFFICULTY_NORMAL);
    save_free(&save);
    return state;
}

static void suspend_and_resume(Run *run) {
    Text text = text_of(&run->state);
    run->state = parsed(&text);
    text_free(&text);
}

TEST(a_run_that_is_suspended_at_every_question_ends_as_one_that_never_is) {
    Run *runs[2];
    for (int suspends = 0; suspends < 2; suspends++) {
        Run *run = runs[suspends] = descent_start(MODE_DESCENT, 4, 2);
        run->state.descent.terms = 3;
        string_set(run->state.withheld, WITHHELD_SIZE, "twin_dash salvage");
        for (int depth = 1; depth <= 22; depth++) {
            descent_fly(run, (Flight){.scrap = 1700, .damage = depth % 4 * 3, .hp = 3});
            run_choose(run, (Choice){CHOOSE_GO_ON, 0, 0});
            while (run_question(run) != QUESTION_NONE) {
                if (suspends)
                    suspend_and_resume(run);
                ck_assert(run_choose(run, autoplay_choice(run)));
            }
        }
    }
    Text straight = text_of(&runs[0]->state), resumed = text_of(&runs[1]->state);
    ck_assert_str_eq(straight.data, resumed.data);
    const DescentState *a = &runs[0]->state.descent, *b = &runs[1]->state.descent;
    ck_assert(b->went_on && b->terms == 3 && b->overtime == 3 && b->spent > 0);
    ck_assert(a->scrap == b->scrap && a->earned == b->earned);
    ck_assert_mem_eq(a->path, b->path, sizeof a->path);
    text_free(&straight);
    text_free(&resumed);
    run_free(runs[0]);
    run_free(runs[1]);
}

TEST(a_gamble_cannot_be_taken_again_after_resuming) {
    Run *run = descent_start(MODE_DESCENT, 1, 1);
    const int index = descent_find_deal(run, 0, DEAL_GRAFT);
    ck_assert(run_choose(run, (Choice){CHOOSE_DEAL, 0, index}));
    const DealState result = run->state.descent.counters[0].deals[index].state;
    suspend_and_resume(run);
    ck_assert_int_eq(run_question(run), QUESTION_DEALS);
    ck_assert_int_eq(run->state.descent.counters[0].deals[index].state, result);
    ck_assert(!deals_any_open(run, 0));
    run_free(run);
}

TEST(upgrades_may_have_the_names_of_a_kits_keys) {
    RunState state = run_state(MODE_DESCENT, 1, DIFFICULTY_NORMAL, 1, 0);
    loadout_add(&state.loadouts[0], "rerolls", 7);
    loadout_add(&state.loadouts[0], "ammo", 3);
    state.loadouts[0].weapons[1] = (CarriedWeapon){"rail", 11};
    state.rerolls[0] = 5;
    state.rerolled[0] = 2;
    state.least_rarity = RARITY_PROTOTYPE;
    Text text = text_of(&state);
    const RunState read = parsed(&text);
    const Loadout *loadout = &read.loadouts[0];
    ck_assert(loadout_stacks(loadout, "rerolls") == 7 && loadout_stacks(loadout, "ammo") == 3);
    ck_assert(read.rerolls[0] == 5 && read.rerolled[0] == 2 && loadout->weapons[1].ammo == 11);
    ck_assert_str_eq(loadout->weapons[1].name, "rail");
    ck_assert_int_eq(read.least_rarity, RARITY_PROTOTYPE);
    text_free(&text);
}

static int errors_with(Mode mode, const char *sections) {
    const RunState state = run_state(mode, 1, DIFFICULTY_NORMAL, 1, 0);
    Text text = text_of(&state);
    text.length -= strlen("[end]\n");
    text_format(&text, "%s[end]\n", sections);
    Save save;
    Diagnostics diagnostics = {0};
    save_parse(&save, "save.txt", text.data, text.length, &diagnostics);
    const int errors = diagnostics.errors;
    diagnostics_free(&diagnostics);
    save_free(&save);
    text_free(&text);
    return errors;
}

TEST(damage_to_a_runs_sections_is_reported) {
    static const char *const DAMAGE[] = {
        "[leg 1.21]\nlane = 0\nticks = 1\n",
        "[kit 1.5]\n",
        "[kit 2.1]\nrerolled = 9999\n",
        "[kit 2.1]\nweapon = two words\n",
        "[deal 1.1.1]\ntype = bribe\nstate = open\n",
        "[deal 1.1.1]\ntype = upgrade\nstate = open\nitem = Twin Dash\n",
        "[deal 1.1.1]\ntype = crate\nstate = open\nstake = a=b\n",
        "[route 2]\nlane = 3\n",
        "[route 2]\nlane = 0\nterms = 11\n",
        "[route 2]\nlane = 0\nrule = [end]\n",
    };
    for (int i = 0; i < COUNT_OF(DAMAGE); i++)
        ck_assert_msg(errors_with(MODE_DESCENT, DAMAGE[i]) == 1, "%s", DAMAGE[i]);
}

TEST(only_a_run_with_a_route_has_ways_and_deals) {
    static const char *const SECTIONS[] = {"[route 2]\nlane = 0\nway_due = true\n",
                                           "[leg 1.1]\nlane = 0\nticks = 1\n",
                                           "[deal 1.1.1]\ntype = plate\nstate = open\n"};
    for (int i = 0; i < COUNT_OF(SECTIONS); i++) {
        ck_assert_int_eq(errors_with(MODE_DESCENT, SECTIONS[i]), 0);
        ck_assert_int_eq(errors_with(MODE_CAMPAIGN, SECTIONS[i]), 1);
    }
}

// A race can start from the state in a stranger's replay, and a curse becomes a key of the save.
TEST(a_curse_that_is_not_defined_cannot_be_taken_into_the_save) {
    static const char *const STAKES[] = {"", "hp"};
    Run *run = descent_start(MODE_DESCENT, 1, 1);
    const int index = descent_find_deal(run, 0, DEAL_CRATE);
    for (int i = 0; i < COUNT_OF(STAKES); i++) {
        string_set(run->state.descent.counters[0].deals[index].stake, NAME_SIZE, STAKES[i]);
        ck_assert_int_eq(deal_refusal(run, 0, index), REFUSAL_NO_USE);
    }
    run_free(run);
}

TEST(a_player_who_sits_out_keeps_their_damage_and_their_pick) {
    RunState state = run_state(MODE_DESCENT, 1, DIFFICULTY_NORMAL, 1, 0);
    state.picks[1] = 1;
    state.loadouts[2].hp = 2;
    Text text = text_of(&state);
    const RunState read = parsed(&text);
    ck_assert(read.picks[1] == 1 && read.loadouts[2].hp == 2);
    text_free(&text);
}

// The frozen save's Descent, which is at stage 6, moved to this one.
static RunState descent_of_release_1(int stage) {
    Text frozen = {0}, text = {0};
    ck_assert(file_read("tests/frozen/save-1-under-way.txt", 1 << 16, &frozen, &(Diagnostics){0}));
    const char *line = strstr(frozen.data, "stage = 6\n");
    text_add_bytes(&text, frozen.data, (size_t)(line - frozen.data));
    text_format(&text, "stage = %d%s", stage, strchr(line, '\n'));
    const RunState state = parsed(&text);
    text_free(&frozen);
    text_free(&text);
    return state;
}

TEST(a_descent_of_release_1_resumes_at_any_depth_without_a_jump_in_danger) {
    static const int STAGES[] = {6, 9, 19, 20, 47};
    Run *run = descent_start_with_levels();
    for (int i = 0; i < COUNT_OF(STAGES); i++) {
        run->state = descent_of_release_1(STAGES[i]);
        suspend_and_resume(run);
        ck_assert(run->state.score == 399925 && run_question(run) == QUESTION_UPGRADE);
        autoplay_answer(run);
        const Loadout loadout = run_loadout(run, 0);
        ck_assert_int_ge(loadout_stacks(&loadout, "salvage"), 2);
        ck_assert_int_eq(loadout_stacks(&loadout, "depth_overtime"), 0);
        RunStage stage;
        ck_assert(run_load_stage(run, &stage, &(Diagnostics){0}));
        stage_free(&stage);
        descent_fly(run, (Flight){0});
        ck_assert_int_eq(run->state.stage, STAGES[i] + 1);
        ck_assert_int_eq(run_is_over(run), STAGES[i] == DESCENT_LENGTH - 1);
    }
    run_free(run);
}

static bool wins_on(Save *save, Mode mode, Difficulty difficulty, int terms) {
    RunState state = run_state(mode, 1, difficulty, 1, 20310425);
    state.descent.terms = terms;
    state.stage = DESCENT_LENGTH;
    state.outcome = OUTCOME_WON;
    return save_win_terms(save, &state);
}

TEST(a_win_on_the_hardest_open_terms_opens_the_next) {
    Save save = {0}, read;
    ck_assert(!wins_on(&save, MODE_DAILY, DIFFICULTY_NORMAL, 0));
    ck_assert(wins_on(&save, MODE_DESCENT, DIFFICULTY_NORMAL, 0));
    ck_assert(!wins_on(&save, MODE_DESCENT, DIFFICULTY_NORMAL, 0));
    for (int terms = 1; terms <= HARDEST_TERMS; terms++)
        ck_assert_int_eq(wins_on(&save, MODE_DESCENT, DIFFICULTY_EASY, terms),
                         terms < HARDEST_TERMS);
    Text text = {0};
    save_write(&save, &text);
    ck_assert(save_parse(&read, "save.txt", text.data, text.length, &(Diagnostics){0}));
    ck_assert_int_eq(save_open_terms(&read, DIFFICULTY_EASY), HARDEST_TERMS);
    ck_assert_int_eq(save_open_terms(&read, DIFFICULTY_NORMAL), 1);
    ck_assert_int_eq(save_open_terms(&read, DIFFICULTY_HARD), 0);
    text_free(&text);
    save_free(&read);
}
