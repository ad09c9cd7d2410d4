// The upgrade screen, its cards and the list of a ship's build.
#include "app/play/upgrade.h"
#include "app/widgets/upgrade_card.h"
#include "modes/offer.h"
#include "modes/upgrade_use.h"
#include "support/test.h"
#include "support/test_app.h"
#include "support/virtual_pad.h"

#define assert_screen(test_app, name) ck_assert_str_eq(test_app_screen(test_app), name)

static Run *open_offer(TestApp *test_app) {
    RunState state = run_state(MODE_CAMPAIGN, 3, DIFFICULTY_NORMAL, 1, 0);
    state.picks[0] = 1;
    loadout_add(&state.loadouts[0], "tesla_prow", 1);
    ck_assert(play_open(test_app->app, &(PlayRequest){.state = state}));
    test_app_wait(test_app, 0.2f);
    assert_screen(test_app, "upgrade");
    return test_app_game(test_app)->run;
}

TEST(a_key_a_click_and_the_choosers_pad_reroll_and_the_save_keeps_it) {
    TestApp test_app = test_app_open();
    SDL_Joystick *pad = virtual_pad_plug();
    test_app_wait(&test_app, 0.1f);
    Run *run = open_offer(&test_app);
    run->state.rerolls[0] = 3;
    test_app_tap(&test_app, SDL_SCANCODE_Q);
    test_app_click(&test_app, vec2(1070, 628));
    test_app_tap_pad(&test_app, pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    test_app_tap(&test_app, SDL_SCANCODE_Q);
    const RunState *kept = save_run(&test_app.app->profile->save, MODE_CAMPAIGN, DIFFICULTY_NORMAL);
    ck_assert(kept->rerolls[0] == 0 && kept->rerolled[0] == 3);
    const char *name = run->defs->upgrades[run_offer(run, 0).upgrades[2]].name;
    const int stacks = loadout_stacks(&run->state.loadouts[0], name);
    test_app_click(&test_app, ui_center(upgrade_card_place(2, OFFER_SIZE)));
    ck_assert_int_eq(loadout_stacks(&run->state.loadouts[0], name), stacks + 1);
    test_app_close(&test_app);
}

TEST(a_combination_is_shown_as_it_forms_and_then_in_the_pause_menu) {
    TestApp test_app = test_app_prepare();
    test_folder_write(
        &test_app.folder, "assets/defs/zz.def",
        "format = 1\n[upgrade only]\nsprite = magnet\nshove = +1%\n"
        "[combination pair]\nsprite = fortress\nneeds = only, tesla_prow\nhull = +1\n");
    test_app_start(&test_app);
    Defs *defs = test_app.app->data.defs;
    for (int i = 0; i < defs->upgrade_count; i++)
        defs->upgrades[i].stacks = strcmp(defs->upgrades[i].name, "only") == 0;
    open_offer(&test_app);
    test_app_tap(&test_app, SDL_SCANCODE_E);
    assert_screen(&test_app, "build");
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN); // too early
    assert_screen(&test_app, "combination");
    test_app_wait(&test_app, 0.3f);
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    test_app_wait(&test_app, 0.2f);
    assert_screen(&test_app, "briefing");
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert_int_eq(test_app_world(&test_app)->players[0].max_hp, 7);
    const SDL_Scancode keys[] = {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN,
                                 SDL_SCANCODE_RETURN};
    for (int i = 0; i < COUNT_OF(keys); i++)
        test_app_tap(&test_app, keys[i]);
    assert_screen(&test_app, "build");
    ck_assert_int_ge(app_top(test_app.app)->page.count, 3); // the combination and both its parts
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    assert_screen(&test_app, "pause");
    test_app_close(&test_app);
}

// A card is fullest with its last stack, whose numbers are given before and after.
static void assert_cards_fit(App *app, const char *code) {
    const Defs *defs = app->data.defs;
    Language *own = app->language;
    Diagnostics diagnostics = {0};
    app->language = language_load(search_path("assets", NULL), code, &diagnostics);
    canvas_set_lens(app->canvas, (Lens){.scale = 1});
    for (int kind = 0; kind < defs->upgrade_count; kind++) {
        const UpgradeDef *def = &defs->upgrades[kind];
        for (int ship = 0; ship < defs->ship_count && def->stacks > 0; ship++) {
            if (!upgrade_suits_trick(def, defs->ships[ship].trick))
                continue;
            Loadout loadout = {0};
            string_set(loadout.ship, NAME_SIZE, defs->ships[ship].name);
            loadout_add(&loadout, def->name, def->stacks - 1);
            const UpgradeCard card = {.defs = defs, .loadout = &loadout, .upgrade = kind};
            const float of_three = upgrade_card_text_size(app, &card, upgrade_card_place(0, 3));
            const float of_four = upgrade_card_text_size(app, &card, upgrade_card_place(0, 4));
            ck_assert_msg(of_three >= 15 && of_four >= 13, "%s in %s has text of %g and %g",
                          def->name, code, of_three, of_four);
            break;
        }
    }
    language_free(app->language);
    app->language = own;
    diagnostics_free(&diagnostics);
}

TEST(all_the_text_of_every_card_fits_at_a_readable_size_in_both_languages) {
    TestApp test_app = test_app_open();
    assert_cards_fit(test_app.app, "en");
    assert_cards_fit(test_app.app, "ja");
    test_app_close(&test_app);
}
