#include "app/commands/commands.h"
#include "app/editor/editor_screen.h"
#include "app/launch.h"

static bool open_editor(App *app, const Arguments *arguments) {
    input_seat_players(&app->input, arguments->players);
    if (cli_has(arguments, FLAG_DIFFICULTY))
        app->profile->settings.difficulty = arguments->difficulty;
    return editor_open(app, arguments->operands.items[0]);
}

Status run_edit(const Arguments *arguments) {
    return launch_run(arguments, open_editor);
}
