#include "app/commands/commands.h"
#include "app/screens/screens.h"

static bool open_editor(App *app, const Arguments *arguments) {
    input_seat_players(&app->input, arguments->players);
    if (cli_has(arguments, FLAG_DIFFICULTY))
        app->profile->settings.difficulty = arguments->difficulty;
    return editor_open(app, arguments->operands.items[0]);
}

Status run_edit(const Arguments *arguments) {
    return app_run(arguments, open_editor);
}
