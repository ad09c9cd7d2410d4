#include <unistd.h>

#include "app/shell/asset_check.h"
#include "support/test.h"
#include "support/test_app.h"

static Text asset_check_messages(const App *app) {
    Diagnostics diagnostics = {0};
    Text messages = {0};
    asset_check(app, &diagnostics);
    for (int i = 0; i < diagnostics.list.count; i++)
        diagnostic_format(&diagnostics.list.items[i], &messages);
    diagnostics_free(&diagnostics);
    return messages;
}

static void assert_all_named(const Text *messages, const char *folder) {
    PathList paths = folder_list(folder, "");
    ck_assert_int_gt(paths.count, 0);
    for (int i = 0; i < paths.count; i++)
        assert_contains(text_string(messages), paths.items[i]);
    path_list_free(&paths);
}

TEST(nothing_shipped_is_missing_and_each_file_that_goes_missing_is_named) {
    TestApp test_app = test_app_open();
    App *app = test_app.app;
    Text messages = asset_check_messages(app);
    ck_assert_str_eq(text_string(&messages), "");

    const TestPath defs = test_folder_path(&test_app.folder, "assets/defs");
    test_folder_remove(&defs);
    ck_assert_int_eq(unlink(test_folder_path(&test_app.folder, "assets/lang").text), 0);
    ck_assert_int_eq(unlink(test_folder_path(&test_app.folder, "assets/sprites").text), 0);
    test_folder_write(&test_app.folder, "assets/sprites/only.svg",
                      "<svg width=\"1\" height=\"1\"/>");
    Diagnostics diagnostics = {0};
    App bare = *app;
    bare.canvas = canvas_create(app->window.renderer, data_search_path(&app->data), &diagnostics);
    messages = asset_check_messages(&bare);
    const char *const folders[] = {"assets/defs", "assets/lang/en", "assets/sprites/upgrades",
                                   "assets/sprites/weapons"};
    for (int i = 0; i < COUNT_OF(folders); i++)
        assert_all_named(&messages, folders[i]);
    assert_contains(messages.data, "ui/logo.svg: error");
    assert_contains(messages.data, "enemies/smelter_door.svg: warning");
    canvas_free(bare.canvas);
    text_free(&messages);
    test_app_close(&test_app);
}
