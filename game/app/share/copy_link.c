#include "app/share/copy_link.h"

#include "app/commands/json_lines.h"
#include "app/share/make_link.h"
#include "app/share/side_panel.h"
#include "platform/clipboard.h"

// A browser says only later whether it has allowed the copy, so there the page does it.
static void hand_over(App *app, const char *address, const char *warning) {
    if (app->side_panel) {
        side_panel_post(app->side_panel, "link",
                        json_pack("{s:o, s:o}", "address", jsonl_text(address), "warning",
                                  jsonl_text(warning)));
    } else if (clipboard_copy(address)) {
        ui_toast(app->ui, TOAST_NOTE, app_text(app, "share.copied.bare"));
    } else {
        ui_toast(app->ui, TOAST_PROBLEM, app_text(app, "share.refused"));
    }
    if (warning[0])
        ui_toast(app->ui, TOAST_PROBLEM, warning);
}

void copy_link(App *app, const char *path, const Text *bytes, const GameData *data) {
    const char *site = app->side_panel && app->side_panel->site ? app->side_panel->site : "";
    Text address = {0};
    Phrase note;
    if (make_link((LinkRequest){path, bytes, data, site}, app->language, &address, &note)) {
        hand_over(app, address.data, note.text);
    } else {
        ui_toast(app->ui, TOAST_PROBLEM, note.text);
        sounds_play_ui(app->audio, UI_SOUND_DENIED);
    }
    text_free(&address);
}
