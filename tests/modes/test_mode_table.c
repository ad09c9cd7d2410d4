// What every row of the table of modes must provide.
#include "modes/run.h"
#include "profile/language.h"
#include "support/shipped_campaign.h"
#include "support/shipped_defs.h"
#include "support/test.h"

static void assert_has_text(const Language *language, const char *key) {
    ck_assert_msg(!key || tr(language, key) != key, "%s has no text", key);
}

static void assert_has_card_text(const Language *language, const char *name) {
    static const char *const PREFIXES[] = {"modes.tag", "modes.about", "modes.reached"};
    for (int i = 0; i < COUNT_OF(PREFIXES); i++)
        ck_assert_msg(tr_name(language, PREFIXES[i], name) != name, "%s.%s has no text",
                      PREFIXES[i], name);
}

TEST(every_mode_has_the_text_that_its_traits_call_for) {
    Diagnostics diagnostics = {0};
    Language *language = language_load(search_path("assets", NULL), "en", &diagnostics);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const ModeDef *def = mode_def(mode);
        assert_has_text(language, def->stage_text);
        assert_has_text(language, def->ending_text);
        if (def->card_color)
            assert_has_card_text(language, MODE_NAMES[mode]);
    }
    language_free(language);
    diagnostics_free(&diagnostics);
}

TEST(every_mode_loads_its_first_level) {
    Defs *defs = shipped_defs_load();
    PathList campaign = shipped_campaign_paths();
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        Diagnostics diagnostics = {0};
        const RunState state = run_state(mode, 1, DIFFICULTY_NORMAL, 1, 20310425);
        const char *file = mode_def(mode)->single_level ? campaign.items[0] : NULL;
        Run *run = shipped_run_create(&state, "levels", file, defs, &diagnostics);
        RunStage stage = {0};
        ck_assert_msg(run && run_load_stage(run, &stage, &diagnostics), "%s", MODE_NAMES[mode]);
        ck_assert(mode_def(mode)->endless == (run_length(run) == 0));
        stage_free(&stage);
        run_free(run);
        diagnostics_free(&diagnostics);
    }
    path_list_free(&campaign);
    defs_free(defs);
}

TEST(a_mode_that_finds_no_levels_says_so) {
    const Mode modes[] = {MODE_CAMPAIGN, MODE_BOSS_RUSH};
    const char *const messages[] = {"there are no levels in", "there are no boss levels in"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Diagnostics diagnostics = {0};
        const RunState state = run_state(modes[i], 1, DIFFICULTY_NORMAL, 1, 0);
        ck_assert_ptr_null(shipped_run_create(&state, "absent", NULL, NULL, &diagnostics));
        ck_assert_int_eq(diagnostics.errors, 1);
        assert_contains(diagnostics.list.items[0].message, messages[i]);
        diagnostics_free(&diagnostics);
    }
}

TEST(the_names_in_saves_and_replays_keep_their_spelling) {
    const char *const names[] = {
        [MODE_LEVEL] = "level", [MODE_CAMPAIGN] = "campaign", [MODE_DESCENT] = "descent",
        [MODE_DAILY] = "daily", [MODE_SURVIVAL] = "survival", [MODE_BOSS_RUSH] = "boss_rush"};
    for (int mode = 0; mode < COUNT_OF(names); mode++)
        ck_assert_str_eq(MODE_NAMES[mode], names[mode]);
}
