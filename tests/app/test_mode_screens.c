#include "app/screens/viewer.h"
#include "replay/library.h"
#include "support/cabinet.h"
#include "support/test.h"

#define FROZEN_REPLAY "tests/frozen/replay-1.replay"

static void assert_key_leads_to(Cabinet *cabinet, SDL_Scancode key, const char *screen) {
    cabinet_tap(cabinet, key);
    ck_assert_str_eq(cabinet_screen(cabinet), screen);
}

TEST(the_list_opens_a_replay_and_stays_up_for_a_damaged_one) {
    Cabinet cabinet = cabinet_open();
    Diagnostics diagnostics = {0};
    Text file = {0};
    ck_assert(file_read(FROZEN_REPLAY, REPLAY_MAX_BYTES, &file, &diagnostics));
    test_folder_write(&cabinet.folder, "pushout/replays/recent/00000001.replay", "Pushout rep");
    ck_assert(library_add_recent(cabinet.app->profile->replay_folder, &file, &diagnostics));
    replays_open(cabinet.app);
    assert_key_leads_to(&cabinet, SDL_SCANCODE_RETURN, "viewer");
    assert_key_leads_to(&cabinet, SDL_SCANCODE_ESCAPE, "replays");
    assert_key_leads_to(&cabinet, SDL_SCANCODE_DOWN, "replays");
    assert_key_leads_to(&cabinet, SDL_SCANCODE_RETURN, "replays");
    ck_assert(ui_draw_toasts(cabinet.app->ui, 0));
    text_free(&file);
    cabinet_close(&cabinet);
}

static int ticks_in_a_frame(Cabinet *cabinet, const Viewer *viewer) {
    const int before = viewer->playback->tick;
    cabinet_wait(cabinet, 0.1f);
    return viewer->playback->tick - before;
}

TEST(the_viewer_pauses_changes_speed_seeks_and_shows_hitboxes) {
    Cabinet cabinet = cabinet_open();
    ck_assert(viewer_open(cabinet.app, FROZEN_REPLAY, false));
    cabinet_wait(&cabinet, 0.2f);
    const Viewer *viewer = (Viewer *)app_top(cabinet.app);
    const int length = viewer_length(viewer);
    ck_assert_int_eq(ticks_in_a_frame(&cabinet, viewer), 6);
    cabinet_tap(&cabinet, SDL_SCANCODE_UP);
    ck_assert_int_eq(ticks_in_a_frame(&cabinet, viewer), 12);
    cabinet_tap(&cabinet, SDL_SCANCODE_SPACE);
    ck_assert_int_eq(ticks_in_a_frame(&cabinet, viewer), 0);

    cabinet_tap(&cabinet, SDL_SCANCODE_END);
    cabinet_tap(&cabinet, SDL_SCANCODE_COMMA);
    ck_assert_int_eq(viewer->playback->tick, length - 1);
    cabinet_tap(&cabinet, SDL_SCANCODE_LEFT);
    ck_assert_int_eq(viewer->playback->tick, length - 1 - 5 * TICKS_PER_SECOND);
    cabinet_tap(&cabinet, SDL_SCANCODE_HOME);
    cabinet_tap(&cabinet, SDL_SCANCODE_PERIOD);
    ck_assert_int_eq(viewer->playback->tick, 1);

    cabinet_tap(&cabinet, SDL_SCANCODE_F1);
    ck_assert(inspector_is_shown(viewer->inspector));
    ck_assert(cabinet_rests(&cabinet));
    cabinet_close(&cabinet);
}

TEST(a_suspended_descent_is_offered_and_kept_until_it_is_resumed) {
    Cabinet cabinet = cabinet_open();
    Save *save = &cabinet.app->profile->save;
    RunState run = run_state(MODE_DESCENT, 3, DIFFICULTY_EASY, 1, 0);
    run.stage = run.picks[0] = 1;
    save_keep_run(save, &run);
    modes_open(cabinet.app);
    assert_key_leads_to(&cabinet, SDL_SCANCODE_RETURN, "modes");
    assert_key_leads_to(&cabinet, SDL_SCANCODE_ESCAPE, "modes");
    ck_assert_ptr_nonnull(save_run(save, MODE_DESCENT, DIFFICULTY_EASY));
    assert_key_leads_to(&cabinet, SDL_SCANCODE_RETURN, "modes");
    assert_key_leads_to(&cabinet, SDL_SCANCODE_RETURN, "upgrade");
    cabinet_close(&cabinet);
}
