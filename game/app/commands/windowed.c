#include "app/commands/windowed.h"

#include "app/commands/headless.h"
#include "app/ship_flag.h"
#include "app/use_pack.h"
#include "profile/rivals/run_replay.h"

static bool find_pack(const Arguments *arguments, char **pack, Diagnostics *diagnostics) {
    const char *level = arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
    return headless_find_pack(arguments, level, pack, diagnostics);
}

bool windowed_pack_opens(const Arguments *arguments) {
    Diagnostics diagnostics = {0};
    GameData data = {0};
    char *pack = NULL;
    const bool opens =
        find_pack(arguments, &pack, &diagnostics) &&
        (!pack || (data_find(&data, &diagnostics) && data_use_pack(&data, pack, &diagnostics) &&
                   ship_flag_may_fly(arguments, &data.pack->campaign, &diagnostics)));
    if (!opens) // any warnings come when it is opened again
        diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    data_free(&data);
    free(pack);
    return opens;
}

bool windowed_level_reads(const Arguments *arguments) {
    Headless headless;
    const bool reads = headless_open(&headless, arguments, (SessionOptions){0});
    headless_close(&headless);
    return reads;
}

bool windowed_replay_reads(const char *path) {
    Diagnostics diagnostics = {0};
    RunReplay *replay = run_replay_load(path, &diagnostics);
    const bool reads = replay != NULL;
    run_replay_free(replay);
    headless_print_diagnostics(&diagnostics);
    return reads;
}

bool windowed_use_pack(App *app, const Arguments *arguments) {
    Diagnostics diagnostics = {0};
    char *pack = NULL;
    const bool used = find_pack(arguments, &pack, &diagnostics) && app_use_pack(app, pack);
    app_report(app, &diagnostics);
    free(pack);
    return used;
}
