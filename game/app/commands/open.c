// `pushout FILE`: opens what a drop on the window would.
#include "app/commands/headless.h"
#include "app/commands/windowed.h"
#include "app/file_kind.h"
#include "app/launch.h"
#include "app/open_file.h"

static bool pack_opens(const Arguments *arguments) {
    Arguments of_pack = *arguments;
    of_pack.pack = arguments->operands.items[0];
    of_pack.operands.count = 0;
    return windowed_pack_opens(&of_pack);
}

// A file with errors is refused before any window opens.
static bool file_reads(const Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    Diagnostics diagnostics = {0};
    if (!file_can_be_opened(path, &diagnostics)) {
        headless_print_diagnostics(&diagnostics);
        return false;
    }
    switch (file_kind_of(path)) {
    case FILE_KIND_REPLAY:
        return windowed_replay_reads(path);
    case FILE_KIND_PACK:
    case FILE_KIND_MANIFEST:
        return pack_opens(arguments);
    case FILE_KIND_SAVED:
        return true;
    default:
        return windowed_level_reads(arguments);
    }
}

static bool open_operand(App *app, const Arguments *arguments) {
    const char *path = arguments->operands.items[0];
    app->profile->locks_lifted = file_kind_of(path) == FILE_KIND_LEVEL;
    return open_file(app, path, true);
}

Status run_open(const Arguments *arguments) {
    return file_reads(arguments) ? launch_run(arguments, open_operand) : STATUS_FAILED;
}
