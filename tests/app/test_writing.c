#include "app/editor/campaign/campaign_screen.h"
#include "app/editor/campaign/state.h"
#include "app/editor/editor_screen.h"
#include "app/editor/writing/briefing_preview.h"
#include "app/editor/writing/text_screen.h"
#include "app/play/story.h"
#include "app/screen_pack.h"
#include "support/story_pack.h"
#include "support/test.h"
#include "support/test_app.h"

static EditorScreen *edit(TestApp *test_app, const char *name) {
    const TestPath path = test_folder_path(&test_app->folder, name);
    ck_assert(app_use_level_pack(test_app->app, path.text) &&
              editor_open(test_app->app, path.text));
    test_app_wait(test_app, 0.1f);
    return (EditorScreen *)app_top(test_app->app);
}

static void type(TestApp *test_app, const char *text) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    string_set(event.text.text, sizeof event.text.text, text);
    SDL_PushEvent(&event);
    test_app_wait(test_app, 0.1f);
}

static void tap_with(TestApp *test_app, SDL_Scancode key, SDL_Keymod modifier) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {key, SDL_GetKeyFromScancode(key), modifier}}});
    test_app_key(key, false);
    test_app_wait(test_app, 0.1f);
}

TEST(a_briefing_is_written_in_lines_as_one_undo_step_and_never_past_the_limit) {
    TestApp test_app = test_app_open();
    const char *level = "briefing = Go.\n[map]\nP.X\n[translations]\nja \"Go.\" = \"行け\"\n";
    test_folder_write(&test_app.folder, "level.lvl", level);
    EditorScreen *screen = edit(&test_app, "level.lvl");
    text_screen_open(screen, (TextPlace){TEXT_IN_HEADER, .key = HEADER_BRIEFING}, "");
    test_app_wait(&test_app, 0.1f);
    tap_with(&test_app, SDL_SCANCODE_RETURN, 0);
    type(&test_app, "\"Now\"");
    tap_with(&test_app, SDL_SCANCODE_F5, 0);
    ck_assert_str_eq(test_app_screen(&test_app), "briefing preview");
    tap_with(&test_app, SDL_SCANCODE_ESCAPE, 0);

    char pasted[FIELD_MAX_TEXT] = "";
    memset(pasted, 'x', sizeof pasted - 1);
    SDL_SetClipboardText(pasted);
    tap_with(&test_app, SDL_SCANCODE_V, KMOD_LCTRL);
    tap_with(&test_app, SDL_SCANCODE_ESCAPE, 0);
    ck_assert_str_eq(test_app_screen(&test_app), "writing");
    tap_with(&test_app, SDL_SCANCODE_Z, KMOD_LCTRL);
    type(&test_app, "!");

    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    test_app_wait(&test_app, 0.2f);
    ck_assert(!test_app.app->quit && screen->question == ASK_UNSAVED);
    const Level *written = screen->editor->parsed->level;
    ck_assert_str_eq(written->briefing, "Go.\n\"Now\"!");
    ck_assert_str_eq(level_translate(written, "ja", written->briefing), "行け");
    ck_assert(editor_undo(screen->editor));
    ck_assert_str_eq(screen->editor->bytes.data, level);
    test_app_close(&test_app);
}

TEST(a_packs_levels_are_moved_by_keys_and_another_is_opened) {
    TestApp test_app = test_app_open();
    story_pack_write(&test_app.folder, "yard");
    EditorScreen *editor = edit(&test_app, "yard/levels/one.lvl");
    const StoryPage page = briefing_preview_page(editor, NULL);
    ck_assert_str_eq(page.text, "Go in.");
    assert_contains(page.stage.text, "The Shallows");

    ck_assert(campaign_screen_can_open(editor));
    editor_set_text(editor->editor, (TextPlace){TEXT_IN_HEADER, .key = HEADER_TITLE}, "Uno");
    campaign_screen_open(editor);
    test_app_wait(&test_app, 0.1f);
    tap_with(&test_app, SDL_SCANCODE_RIGHT, KMOD_LSHIFT);
    Text manifest = test_folder_read(&test_app.folder, "yard/pack.def");
    assert_contains(manifest.data, "levels = two.lvl, one.lvl, three.lvl\n");
    text_free(&manifest);

    tap_with(&test_app, SDL_SCANCODE_DOWN, 0);
    tap_with(&test_app, SDL_SCANCODE_RETURN, 0);
    ck_assert_ptr_nonnull(((CampaignScreen *)app_top(test_app.app))->opening);
    tap_with(&test_app, SDL_SCANCODE_RIGHT, 0); // round to Save
    test_app_tap(&test_app, SDL_SCANCODE_RETURN);
    ck_assert_str_eq(test_app_screen(&test_app), "editor");
    ck_assert_str_eq(((EditorScreen *)app_top(test_app.app))->editor->parsed->level->title,
                     "Three");
    Text saved = test_folder_read(&test_app.folder, "yard/levels/one.lvl");
    assert_contains(saved.data, "title = Uno");
    text_free(&saved);
    test_app_close(&test_app);
}

TEST(a_levels_own_debriefing_comes_once_and_before_the_packs_story) {
    TestApp test_app = test_app_open();
    const TestPath pack = story_pack_write(&test_app.folder, "yard");
    test_folder_write(&pack, "levels/one.lvl",
                      "debriefing = Out.\n[map]\nP.\n[triggers]\non start: win\n"
                      "[translations]\nen \"Out.\" = \"We are out.\"\n");
    const TestPath path = test_folder_path(&pack, "levels/one.lvl");
    ck_assert(app_use_level_pack(test_app.app, path.text));
    ck_assert(
        play_open(test_app.app, &(PlayRequest){.state = play_new_run(test_app.app, MODE_LEVEL),
                                               .path = path.text,
                                               .at_once = true}));
    test_app_wait(&test_app, 0.2f);
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    static const char *const SCREENS[] = {"own debriefing", "dialogue"};
    for (int i = 0; i < COUNT_OF(SCREENS); i++) {
        ck_assert_str_eq(test_app_screen(&test_app), SCREENS[i]);
        test_app_wait(&test_app, 0.4f);
        test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    }
    ck_assert_str_eq(story_own_debriefing(test_app.app, test_app_game(&test_app)), "We are out.");
    test_app_tap(&test_app, SDL_SCANCODE_R);
    test_app_wait(&test_app, 0.2f);
    ck_assert_str_eq(test_app_screen(&test_app), "play");
    test_app_tap(&test_app, SDL_SCANCODE_ESCAPE);
    ck_assert_str_eq(test_app_screen(&test_app), "results");
    test_app_close(&test_app);
}
