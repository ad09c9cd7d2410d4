#include "app/screens/codex/codex_screen.h"
#include "app/screens/codex/fighter_page.h"
#include "app/screens/codex/past_run_facts.h"
#include "app/widgets/descent_marks.h"
#include "level/generate/generate.h"
#include "support/full_career.h"
#include "support/test.h"
#include "support/test_app.h"
#include "support/virtual_pad.h"

#define ASSERT_SCREEN(test_app, name) ck_assert_str_eq(test_app_screen(test_app), name)

static Defs *shipped_defs(void) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    ck_assert_ptr_nonnull(defs);
    return defs;
}

static Language *load_language(const char *code) {
    Diagnostics diagnostics = {0};
    Language *language = language_load(search_path("assets", NULL), code, &diagnostics);
    ck_assert_ptr_nonnull(language);
    return language;
}

static Catalogue blank_catalogue(const Defs *defs) {
    static const Profile BLANK;
    return catalogue_make(defs, &BLANK);
}

static const CodexEntry *find(const Catalogue *catalogue, Sort sort, const char *name) {
    return catalogue_find(catalogue, (KindRef){sort, defs_find(catalogue->defs, sort, name)});
}

// Adds each enemy whose name starts a line, with all that it can bring.
static void add_placed(KindSet *kinds, const Defs *defs, const char *level) {
    for (int kind = 0; kind < defs->enemy_count; kind++) {
        char start[2 * NAME_SIZE];
        snprintf(start, sizeof start, "\n%s ", defs->enemies[kind].name);
        if (!kinds->has[kind] && strstr(level, start))
            kind_set_add_family(kinds, defs, kind);
    }
}

TEST(the_codex_lists_exactly_the_enemies_that_the_modes_bring) {
    static const char *const FOLDERS[] = {"levels/campaign", "levels/challenges", "levels/modes"};
    Defs *defs = shipped_defs();
    KindSet brought = {0};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        PathList paths = folder_list(FOLDERS[i], ".lvl");
        for (int j = 0; j < paths.count; j++) {
            Text text = test_folder_read(&(TestPath){"."}, paths.items[j]);
            add_placed(&brought, defs, text.data);
            text_free(&text);
        }
        path_list_free(&paths);
    }
    Catalogue catalogue = blank_catalogue(defs);
    GenerateRequest elite = {.depth = 3, .kind = GENERATED_ELITE, .rooms = {"levels", NULL, defs}};
    for (int kind = 0; kind < defs->enemy_count; kind++) {
        const bool listed = catalogue_find(&catalogue, (KindRef){SORT_ENEMY, kind}) != NULL;
        for (; listed && !brought.has[kind] && elite.seed < 40; elite.seed++) {
            Diagnostics diagnostics = {0};
            Text text = {0};
            ck_assert(generate_level(&elite, &text, &diagnostics));
            add_placed(&brought, defs, text.data);
            text_free(&text);
        }
        ck_assert_msg(listed == brought.has[kind], "%s is %s", defs->enemies[kind].name,
                      listed ? "listed, but nothing brings it" : "not listed");
    }
    catalogue_free(&catalogue);
    defs_free(defs);
}

TEST(the_codex_has_every_upgrade_but_no_rule_and_no_name_twice) {
    Defs *defs = shipped_defs();
    Language *language = load_language("en");
    Catalogue catalogue = blank_catalogue(defs);
    for (int kind = 0; kind < defs->upgrade_count; kind++)
        ck_assert_msg(!find(&catalogue, SORT_UPGRADE, defs->upgrades[kind].name) ==
                          defs->upgrades[kind].rule,
                      "%s", defs->upgrades[kind].name);
    for (const Shelf *shelf = catalogue.shelves; shelf < catalogue.shelves + SHELF_COUNT; shelf++) {
        ck_assert_int_gt(shelf->count, 0);
        ck_assert_int_eq(shelf_count_met(shelf), 0);
        for (int i = 0; i < shelf->count; i++)
            for (int j = 0; j < i; j++)
                ck_assert(strcmp(entry_title(language, &shelf->items[i]).text,
                                 entry_title(language, &shelf->items[j]).text) != 0);
    }
    catalogue_free(&catalogue);
    language_free(language);
    defs_free(defs);
}

TEST(a_makers_kind_is_left_out_of_the_codex) {
    Defs *shipped = shipped_defs();
    Text source = {0};
    text_format(&source, "%s\n[enemy wasp]\nlike = gunner\n", shipped->source.data);
    Diagnostics diagnostics = {0};
    Defs *defs = defs_parse("own.def", source.data, source.length, &diagnostics);
    ck_assert_ptr_nonnull(defs);
    Catalogue catalogue = blank_catalogue(defs);
    ck_assert_int_ne(defs_find_enemy(defs, "wasp"), NO_KIND);
    ck_assert_ptr_null(find(&catalogue, SORT_ENEMY, "wasp"));
    ck_assert_ptr_nonnull(find(&catalogue, SORT_ENEMY, "gunner"));
    catalogue_free(&catalogue);
    diagnostics_free(&diagnostics);
    text_free(&source);
    defs_free(defs);
    defs_free(shipped);
}

static bool is_japanese(const char *text) {
    return strchr(text, '\xe3') != NULL; // the first byte of every kana
}

static void check_texts(App *app, const CodexEntry *entry, bool japanese) {
    const char *const texts[] = {about_text(app, SORTS[entry->kind.sort].heading, entry->name),
                                 entry_lore(app->language, entry), entry_tip(app->language, entry)};
    for (int i = 0; i < COUNT_OF(texts); i++)
        ck_assert_msg(texts[i][0] && is_japanese(texts[i]) == japanese, "%s lacks text %d",
                      entry->name, i);
    ck_assert_msg(fighter_page_text_size(app, entry, codex_page_area()) >= 16,
                  "the texts of %s are too long", entry->name);
}

TEST(every_enemy_and_weapon_has_texts_that_fit_in_both_languages) {
    TestApp test_app = test_app_open();
    App *app = test_app.app;
    Catalogue catalogue = blank_catalogue(app->data.defs);
    for (int japanese = 0; japanese < 2; japanese++) {
        Diagnostics diagnostics = {0};
        ck_assert(language_switch(app->language, data_search_path(&app->data),
                                  japanese ? "ja" : "en", &diagnostics));
        canvas_set_lens(app->canvas, (Lens){.scale = 1});
        for (ShelfId shelf = 0; shelf <= SHELF_WEAPONS; shelf++)
            for (int i = 0; i < catalogue.shelves[shelf].count; i++)
                check_texts(app, &catalogue.shelves[shelf].items[i], japanese);
    }
    catalogue_free(&catalogue);
    test_app_close(&test_app);
}

static int count_events(Pen *pen, EventType type) {
    int count = 0;
    while (!pen_is_over(pen) && count == 0) {
        pen_step(pen);
        for (int i = 0; i < pen->world->events.count; i++)
            count += pen->world->events.items[i].type == type;
    }
    return count;
}

TEST(every_pen_opens_without_a_message_and_a_weapon_hits_in_its_own) {
    Defs *defs = shipped_defs();
    Catalogue catalogue = blank_catalogue(defs);
    for (ShelfId shelf = 0; shelf <= SHELF_WEAPONS; shelf++)
        for (int i = 0; i < catalogue.shelves[shelf].count; i++) {
            const CodexEntry *entry = &catalogue.shelves[shelf].items[i];
            Diagnostics diagnostics = {0};
            Pen pen = pen_make(defs, entry->kind, &diagnostics);
            ck_assert_msg(pen.world && diagnostics.errors == 0, "%s", entry->name);
            const Player *ship = &pen.world->players[0];
            if (shelf == SHELF_WEAPONS) {
                ck_assert_int_eq(ship->weapons[ship->hand], entry->kind.kind);
                ck_assert_int_gt(pen.world->enemies.count, 10);
                ck_assert_msg(count_events(&pen, EVENT_ENEMY_HIT) > 0, "%s", entry->name);
            } else {
                ck_assert_int_eq(pen.world->enemies.items[0].kind, entry->kind.kind);
            }
            diagnostics_free(&diagnostics);
            pen_free(&pen);
        }
    catalogue_free(&catalogue);
    defs_free(defs);
}

TEST(a_past_run_says_how_far_it_got_and_what_ended_it) {
    static const struct {
        PastRun past;
        const char *result, *end;
    } CASES[] = {
        {{.mode = "descent", .reached = 6, .end = "bullet", .enemy = "gunner"},
         "Lost at depth 7",
         "Shot by a gunner"},
        {{.mode = "descent", .reached = 20, .won = true, .end = "won"},
         "Descent complete",
         "Came home in one piece"},
        {{.mode = "daily", .reached = 22, .won = true, .end = "fixture", .obstacle = "crusher"},
         "Won, and on to depth 23",
         "Crushed by a crusher"},
        {{.mode = "survival", .reached = 9, .end = "left"}, "Reached wave 9", "Walked off the job"},
        {{.mode = "of_a_later_release", .reached = 2, .end = "ram", .enemy = "sea_cow"},
         "Levels won: 2",
         "Rammed by Sea Cow"}};
    Language *language = load_language("en");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Phrase result = past_run_result(language, &CASES[i].past);
        const Phrase end = past_run_end(language, &CASES[i].past);
        ck_assert_str_eq(result.text, CASES[i].result);
        ck_assert_str_eq(end.text, CASES[i].end);
    }
    language_free(language);
}

TEST(a_past_path_ends_at_the_depth_reached_and_skips_unknown_stops) {
    static PastRun past = {.mode = "descent", .seed = 5, .reached = 7, .end = "ram"};
    const int lane = route_column(past.seed, 7).lanes - 1;
    const Stop stop = route_stop(past.seed, 7, lane);
    snprintf(past.path, sizeof past.path, "boss casino  shop %s", STOP_NAMES[stop]);
    RunState *state = NEW(RunState);
    const RunSummary summary = past_run_restore(&past, state);
    for (int stage = 0; stage < DESCENT_LENGTH; stage++)
        ck_assert((state->descent.path[stage].ticks > 0) ==
                  (stage == 4 || stage == 6 || stage == 7));
    ck_assert_int_eq(summary.stops[4], STOP_BOSS);
    ck_assert_int_eq(summary.stops[7], stop);
    ck_assert_int_eq(state->descent.path[7].lane, lane);
    free(state);
}

TEST(an_entry_is_new_until_its_page_has_been_looked_at) {
    TestApp test_app = test_app_open();
    App *app = test_app.app;
    const Defs *defs = app->data.defs;
    career_meet(&app->profile->save.career, defs,
                (KindRef){SORT_ENEMY, defs_find_enemy(defs, "gunner")});
    career_meet(&app->profile->save.career, defs,
                (KindRef){SORT_ENEMY, defs_find_enemy(defs, "dozer")});
    codex_open(app);
    test_app_wait(&test_app, 0.3f);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    ASSERT_SCREEN(&test_app, "title");
    Catalogue catalogue = catalogue_make(defs, app->profile);
    ck_assert(!find(&catalogue, SORT_ENEMY, "gunner")->is_new);
    ck_assert(find(&catalogue, SORT_ENEMY, "dozer")->is_new);
    ck_assert_int_eq(shelf_count_met(&catalogue.shelves[SHELF_ENEMIES]), 2);
    catalogue_free(&catalogue);
    test_app_close(&test_app);
}

TEST(a_pad_goes_through_every_tab_and_opens_a_past_run) {
    TestApp test_app = test_app_open();
    full_career_fill(&test_app.app->profile->save.career, test_app.app->data.defs);
    SDL_Joystick *pad = virtual_pad_plug();
    codex_open(test_app.app);
    test_app_wait(&test_app, 0.2f);
    for (int tab = 0; tab <= SHELF_COUNT; tab++)
        test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_A);
    ASSERT_SCREEN(&test_app, "past_run");
    test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_A); // it has no replay
    test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_B);
    ASSERT_SCREEN(&test_app, "codex");
    virtual_pad_unplug(pad);
    test_app_close(&test_app);
}

TEST(a_run_that_was_played_is_listed_and_opens_its_replay) {
    TestApp test_app = test_app_open();
    App *app = test_app.app;
    test_folder_write(&test_app.folder, "levels/modes/survival.lvl",
                      "goal = survive\ntime = 60\n[map]\n.P.\n[triggers]\non time 0.2: lose\n");
    play_open(app, &(PlayRequest){.state = play_new_run(app, MODE_SURVIVAL)});
    for (int i = 0; i < 20 && app->profile->save.career.runs.count == 0; i++)
        test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert_int_eq(app->profile->save.career.runs.count, 1);
    app_pop_to(app, app->screens.open.items[0]);
    codex_open(app);
    test_app_wait(&test_app, 0.2f);
    test_app_tap(&test_app, SDL_SCANCODE_Q);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(&test_app, "past_run");
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(&test_app, "replay_card");
    test_app_close(&test_app);
}
