#include "app/start_error.h"

#include "app/commands/commands.h"
#include "app/launch.h"
#include "app/screens/start_error_screen.h"
#include "base/printed_errors.h"
#include "platform/host.h"
#include "platform/start.h"

enum { ERRORS_IN_BOX = 3 };

// After wrong usage the command may be unknown, and the flags may be only partly read.
static bool needs_display(const Arguments *arguments) {
    const Subcommand *command = arguments->command;
    if (arguments->help || arguments->version || cli_has(arguments, FLAG_VERIFY))
        return false;
    return !command || command->run == run_open || command->run == run_play ||
           command->run == run_edit || command->run == run_replay;
}

// The paths stay whole, since a missing folder may be the fault.
static void list_errors(const Diagnostics *errors, Text *text) {
    for (int i = 0; i < min_int(errors->list.count, ERRORS_IN_BOX); i++) {
        text_add(text, i > 0 ? "\n\n" : "");
        diagnostic_format(&errors->list.items[i], text);
    }
}

static bool open_error_screen(App *app, const Arguments *arguments) {
    const char *file = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    start_error_screen_open(app, file ? file : arguments->pack, printed_errors());
    return true;
}

void start_error_show(const Arguments *arguments, bool from_launcher) {
    if (!needs_display(arguments) || printed_errors()->errors == 0)
        return;
    Text text = {0};
    list_errors(printed_errors(), &text);
    if (!from_launcher && !start_was_by_desktop())
        start_leave_error_behind(text.data);
    else if (launch_has_failed() || launch_run(arguments, open_error_screen) != STATUS_OK)
        host_show_error(text.data);
    text_free(&text);
}
