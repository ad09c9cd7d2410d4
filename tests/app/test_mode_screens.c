#include "app/screens/mode_select.h"
#include "app/screens/replay_list.h"
#include "app/viewer/viewer.h"
#include "app/viewer/viewer_screen.h"
#include "replay/library.h"
#include "support/test.h"
#include "support/test_app.h"

#define FROZEN_REPLAY "tests/frozen/replay-1.replay"

static void assert_key_leads_to(TestApp *test_app, SDL_Scancode key, const char *screen) {
    test_app_tap(test_app, key);
    ck_assert_str_eq(test_app_screen(test_app), screen);
}

TEST(the_list_opens_a_replay_and_stays_up_for_a_damaged_one) {
    TestApp test_app = test_app_open();
    Diagnostics diagnostics = {0};
    Text file = {0};
    ck_assert(file_read(FROZEN_REPLAY, REPLAY_MAX_BYTES, &file, &diagnostics));
    test_folder_write(&test_app.folder, "pushout/replays/recent/00000001.replay", "Pushout rep");
    ck_assert(library_add_recent(test_app.app->profile->replay_folder, REPLAYS_RECENT, &file,
                                 &diagnostics));
    replay_list_open(test_app.app);
    assert_key_leads_to(&test_app, SDL_SCANCODE_RETURN, "viewer");
    assert_key_leads_to(&test_app, SDL_SCANCODE_ESCAPE, "replays");
    assert_key_leads_to(&test_app, SDL_SCANCODE_DOWN, "replays");
    assert_key_leads_to(&test_app, SDL_SCANCODE_RETURN, "replays");
    ck_assert(ui_draw_toasts(test_app.app->ui, 0));
    text_free(&file);
    test_app_close(&test_app);
}

TEST(a_dropped_replay_opens_in_the_viewer) {
    TestApp test_app = test_app_open();
    test_app_drop(FROZEN_REPLAY);
    test_app_wait(&test_app, 0.2f);
    ck_assert_str_eq(test_app_screen(&test_app), "viewer");
    test_app_close(&test_app);
}

static int ticks_in_a_frame(TestApp *test_app, const Viewer *viewer) {
    const int before = session_playback(viewer->session)->tick;
    test_app_wait(test_app, 0.1f);
    return session_playback(viewer->session)->tick - before;
}

TEST(the_viewer_pauses_changes_speed_seeks_and_shows_hitboxes) {
    TestApp test_app = test_app_open();
    ck_assert(viewer_open(test_app.app, FROZEN_REPLAY, false));
    test_app_wait(&test_app, 0.2f);
    const Viewer *viewer = (Viewer *)app_top(test_app.app);
    const int length = viewer_length(viewer);
    ck_assert_int_eq(ticks_in_a_frame(&test_app, viewer), 6);
    test_app_tap(&test_app, SDL_SCANCODE_UP);
    ck_assert_int_eq(ticks_in_a_frame(&test_app, viewer), 12);
    test_app_tap(&test_app, SDL_SCANCODE_SPACE);
    ck_assert_int_eq(ticks_in_a_frame(&test_app, viewer), 0);

    test_app_tap(&test_app, SDL_SCANCODE_END);
    test_app_tap(&test_app, SDL_SCANCODE_COMMA);
    ck_assert_int_eq(session_playback(viewer->session)->tick, length - 1);
    test_app_tap(&test_app, SDL_SCANCODE_LEFT);
    ck_assert_int_eq(session_playback(viewer->session)->tick, length - 1 - 5 * TICKS_PER_SECOND);
    test_app_tap(&test_app, SDL_SCANCODE_HOME);
    test_app_tap(&test_app, SDL_SCANCODE_PERIOD);
    ck_assert_int_eq(session_playback(viewer->session)->tick, 1);

    test_app_tap(&test_app, SDL_SCANCODE_F1);
    ck_assert(inspector_is_shown(viewer->inspector));
    ck_assert(test_app_rests(&test_app));
    test_app_close(&test_app);
}

TEST(a_suspended_descent_is_offered_and_kept_until_it_is_resumed) {
    TestApp test_app = test_app_open();
    Save *save = &test_app.app->profile->save;
    RunState run = run_state(MODE_DESCENT, 3, DIFFICULTY_EASY, 1, 0);
    run.stage = run.picks[0] = 1;
    save_keep_run(save, &run);
    mode_select_open(test_app.app);
    assert_key_leads_to(&test_app, SDL_SCANCODE_RETURN, "terms");
    assert_key_leads_to(&test_app, SDL_SCANCODE_ESCAPE, "modes");
    ck_assert_ptr_nonnull(save_run(save, MODE_DESCENT, DIFFICULTY_EASY));
    assert_key_leads_to(&test_app, SDL_SCANCODE_RETURN, "terms");
    assert_key_leads_to(&test_app, SDL_SCANCODE_RETURN, "upgrade");
    test_app_close(&test_app);
}
