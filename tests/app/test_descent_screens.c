#include "app/play/descent/deal_card.h"
#include "app/play/descent/route_map.h"
#include "app/screens/terms.h"
#include "modes/descent/descent.h"
#include "modes/descent/stock.h"
#include "support/test.h"
#include "support/test_app.h"
#include "support/virtual_pad.h"

#define ASSERT_SCREEN(test_app, name) ck_assert_str_eq(test_app_screen(test_app), name)

// Long frames pass a page's guard or animation with little drawing.
static void pass(TestApp *test_app, float seconds) {
    for (int i = round_int(seconds / 0.25f); i > 0; i--)
        app_frame(test_app->app, 0.25);
}

static void press(TestApp *test_app, SDL_Scancode key) {
    pass(test_app, 0.75f);
    test_app_tap(test_app, key);
}

static void end_level(TestApp *test_app, Outcome outcome, int scrap) {
    pass(test_app, 1.25f);
    ASSERT_SCREEN(test_app, "play");
    Progress *progress = &test_app_world(test_app)->progress;
    progress->outcome = outcome;
    progress->scrap = scrap;
    progress->tick += 2 * TICKS_PER_SECOND;
    test_app_wait(test_app, 0.2f);
}

static const RunState *live(const TestApp *test_app) {
    return &test_app_game(test_app)->run->state;
}

static const RunState *saved(const TestApp *test_app) {
    const RunState *state =
        save_run(&test_app->app->profile->save, MODE_DESCENT, DIFFICULTY_NORMAL);
    ck_assert_ptr_nonnull(state);
    return state;
}

static void suspend_and_resume(TestApp *test_app) {
    const char *screen = test_app_screen(test_app);
    test_app_tap(test_app, SDL_SCANCODE_ESCAPE);
    ASSERT_SCREEN(test_app, "title");
    terms_open(test_app->app, MODE_DESCENT);
    test_app_tap(test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(test_app, screen);
}

// The first deal is replaced with `first`.
static void arrive_at(TestApp *test_app, Stop stop, Deal first, int players) {
    App *app = test_app->app;
    RunState state = run_state(MODE_DESCENT, 5, DIFFICULTY_NORMAL, players, 0);
    state.stage = 3;
    state.descent.scrap = 100;
    state.descent.way_due = true;
    Diagnostics diagnostics = {0};
    const LevelSources sources = data_sources(&app->data, NULL);
    Run *run = run_create(&state, &sources, &diagnostics);
    ck_assert_ptr_nonnull(run);
    stock_counters(run, stop);
    for (int player = 0; player < players; player++)
        run->state.descent.counters[player].deals[0] = first;
    ck_assert(play_open(app, &(PlayRequest){.state = run->state}));
    run_free(run);
    pass(test_app, 0.5f);
    ASSERT_SCREEN(test_app, "deals");
}

TEST(a_look_at_the_editor_as_a_boss_falls_does_not_end_the_run) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, "levels/modes/descent-finale.lvl", EMPTY_ROOM);
    test_app_start(&test_app);
    RunState state = run_state(MODE_DESCENT, 5, DIFFICULTY_NORMAL, 1, 0);
    state.stage = LEVELS_PER_ZONE - 1;
    ck_assert(play_open(test_app.app, &(PlayRequest){.state = state, .at_once = true}));
    pass(&test_app, 1.25f);
    Progress *progress = &test_app_world(&test_app)->progress;
    progress->outcome = OUTCOME_WON;
    progress->end_tick = progress->tick;
    test_app_tap(&test_app, SDL_SCANCODE_F2);
    ASSERT_SCREEN(&test_app, "editor");
    app_pop(test_app.app);
    pass(&test_app, 4);
    ck_assert_int_eq(saved(&test_app)->stage, LEVELS_PER_ZONE);
    test_app_close(&test_app);
}

TEST(a_descent_goes_from_its_terms_by_the_route_to_a_summary_and_starts_again) {
    TestApp test_app = test_app_open();
    test_app.app->profile->save.open_terms[DIFFICULTY_NORMAL] = 2;
    terms_open(test_app.app, MODE_DESCENT);
    test_app_tap(&test_app, SDL_SCANCODE_DOWN);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(&test_app, "terms");
    test_app_tap(&test_app, SDL_SCANCODE_UP);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(&test_app, "briefing");
    ck_assert_ptr_nonnull(attempt_explored(&test_app_game(&test_app)->attempt));
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    end_level(&test_app, OUTCOME_WON, 40);
    ASSERT_SCREEN(&test_app, "cleared");
    for (int i = 0; i < 50 && strcmp(test_app_screen(&test_app), "cleared") == 0; i++)
        test_app_wait(&test_app, 0.1f);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN); // meant to skip the results
    ASSERT_SCREEN(&test_app, "upgrade");
    press(&test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(&test_app, "route");
    suspend_and_resume(&test_app);
    ck_assert_int_eq(live(&test_app)->descent.scrap, 40);

    const RouteMap map = route_map_of(test_app_game(&test_app)->run);
    test_app_click(&test_app, ui_center(route_map_way(&map, 1)));
    ck_assert(!saved(&test_app)->descent.way_due);
    ck_assert_int_eq(saved(&test_app)->descent.lane, 1);
    pass(&test_app, 1);
    string_set(test_app_game(&test_app)->before.loadouts[0].ship, NAME_SIZE, "hook");
    end_level(&test_app, OUTCOME_LOST, 0);
    ASSERT_SCREEN(&test_app, "summary");
    press(&test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(&test_app, "play");
    ck_assert_int_eq(test_app_world(&test_app)->progress.tick, 0);
    ck_assert_int_eq(live(&test_app)->stage, 0);
    ck_assert_int_eq(live(&test_app)->descent.scrap, 0);
    ck_assert_int_eq(live(&test_app)->descent.terms, 2);
    ck_assert_str_eq(live(&test_app)->loadouts[0].ship, "hook");

    pass(&test_app, 1.25f);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    play_request(test_app.app, test_app_game(&test_app), PLAY_GIVE_UP);
    pass(&test_app, 0.5f);
    ASSERT_SCREEN(&test_app, "summary");
    test_app_close(&test_app);
}

TEST(a_purchase_is_saved_and_a_gamble_is_saved_before_its_wheel_stops) {
    TestApp test_app = test_app_open();
    arrive_at(&test_app, STOP_SHOP, (Deal){.type = DEAL_REROLLS, .price = 90}, 1);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert_int_eq(saved(&test_app)->descent.scrap, 10);
    suspend_and_resume(&test_app);
    test_app_click(&test_app, ui_center(deal_card_place(1, MAX_DEALS)));
    ck_assert_int_eq(live(&test_app)->descent.scrap, 10);
    test_app_tap(&test_app, SDL_SCANCODE_Q);
    ASSERT_SCREEN(&test_app, "route");
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);

    arrive_at(&test_app, STOP_GAMBLE, (Deal){.type = DEAL_CRATE, .stake = "curse_jam"}, 1);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(&test_app, "deals");
    const DescentState *descent = &saved(&test_app)->descent;
    ck_assert_int_ge(descent->counters[0].deals[0].state, DEAL_WON);

    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    press(&test_app, SDL_SCANCODE_RETURN);
    press(&test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(&test_app, "upgrade");
    suspend_and_resume(&test_app);
    press(&test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(&test_app, "route");
    test_app_close(&test_app);
}

TEST(the_key_that_rerolls_cards_does_not_give_up_a_free_prize) {
    TestApp test_app = test_app_open();
    arrive_at(&test_app, STOP_VAULT, (Deal){.type = DEAL_HOARD, .scrap = 50}, 1);
    press(&test_app, SDL_SCANCODE_Q);
    ASSERT_SCREEN(&test_app, "deals");
    test_app_click(&test_app, vec2(1130, 633));
    ASSERT_SCREEN(&test_app, "route");
    ck_assert_int_eq(live(&test_app)->descent.scrap, 100);
    test_app_close(&test_app);
}

TEST(players_deal_in_turn_and_a_pad_chooses_only_for_its_own) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    TestApp test_app = test_app_open();
    SDL_Joystick *pad = virtual_pad_plug();
    test_app_wait(&test_app, 0.1f);
    Input *input = &test_app.app->input;
    input->seats[0] = DEVICE_KEYBOARD;
    input->seats[1] = FIRST_PAD;
    input->seat_count = 2;
    arrive_at(&test_app, STOP_VAULT, (Deal){.type = DEAL_HOARD, .scrap = 50}, 2);
    test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_A);
    ck_assert_int_eq(live(&test_app)->descent.scrap, 100);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    pass(&test_app, 2);
    ck_assert_int_eq(deals_player(test_app_game(&test_app)->run), 1);
    test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_A);
    pass(&test_app, 1.5f);
    ASSERT_SCREEN(&test_app, "route");
    ck_assert_int_eq(live(&test_app)->descent.scrap, 200);
    virtual_pad_unplug(pad);
    test_app_close(&test_app);
}

TEST(a_win_has_its_ending_opens_terms_and_may_go_deeper) {
    TestApp test_app = test_app_prepare();
    test_folder_write(&test_app.folder, "levels/modes/descent-finale.lvl", EMPTY_ROOM);
    test_app_start(&test_app);
    PlayRequest request = {.state = run_state(MODE_DESCENT, 5, DIFFICULTY_NORMAL, 1, 0),
                           .at_once = true};
    request.state.stage = DESCENT_LENGTH - 1;
    ck_assert(play_open(test_app.app, &request));
    end_level(&test_app, OUTCOME_WON, 0);
    press(&test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(&test_app, "homecoming");
    press(&test_app, SDL_SCANCODE_RETURN);
    press(&test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(&test_app, "summary");
    ck_assert(test_app_game(&test_app)->result.records.opened_terms);
    press(&test_app, SDL_SCANCODE_RETURN);
    ASSERT_SCREEN(&test_app, "upgrade");
    ck_assert(saved(&test_app)->descent.went_on);
    test_app_close(&test_app);
}
