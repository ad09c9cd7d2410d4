#include "app/commands/headless.h"
#include "app/commands/windowed.h"
#include "app/editor/editor_screen.h"
#include "app/launch.h"
#include "app/ship_flag.h"
#include "base/os/file_changes.h"

static bool open_editor(App *app, const Arguments *arguments) {
    input_seat_players(&app->input, arguments->players);
    if (cli_has(arguments, FLAG_DIFFICULTY))
        app->profile->settings.difficulty = arguments->difficulty;
    return windowed_use_pack(app, arguments) && ship_flag_choose(app, arguments, NULL) &&
           editor_open(app, arguments->operands.items[0]);
}

// The ship may be one of the level's own.
static bool ship_is_known(const Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    Headless headless = {0};
    Loadout loadouts[MAX_PLAYERS];
    const bool known = file_exists(path)
                           ? headless_open(&headless, arguments, (SessionOptions){0})
                           : headless_load_pack(&headless.data, arguments, path) &&
                                 ship_flag_apply(arguments, headless.data.defs, loadouts);
    headless_close(&headless);
    return known;
}

// A pack does not open while its pack.def lists a level that is missing. When that is the level to
// edit, this makes it an empty file, which the editor starts from its template.
static void start_listed_level(const char *path) {
    char *root = !file_exists(path) && path_has_suffix(path, ".lvl") ? pack_containing(path) : NULL;
    Diagnostics found = {0};
    Pack *pack = root ? pack_open_to_check(root, &found) : NULL;
    if (pack && found.errors > 0 && file_write(path, "", 0, &found)) {
        Pack *mended = pack_open(root, &found);
        if (!mended)
            file_remove(path, NULL);
        pack_close(mended);
    }
    pack_close(pack);
    diagnostics_free(&found);
    free(root);
}

Status run_edit(const Arguments *arguments) {
    start_listed_level(arguments->operands.items[0]);
    if (!windowed_pack_opens(arguments) || (arguments->ship && !ship_is_known(arguments)))
        return STATUS_FAILED;
    return launch_run(arguments, open_editor);
}
