// `pushout check`: gives each operand to the check that suits it.
#include <string.h>

#include "app/commands/check/checks.h"
#include "app/commands/file_kinds.h"
#include "app/commands/headless.h"
#include "base/os/file.h"

// The data of the last level, which the next is likely to need too.
typedef struct {
    GameData data;
    char *pack; // its path, or NULL for the shipped one
} LastUsed;

static bool use_pack(LastUsed *last, const char *pack, Report *report) {
    if (last->data.defs &&
        (pack && last->pack ? strcmp(pack, last->pack) == 0 : pack == last->pack))
        return true;
    Diagnostics diagnostics = {0};
    if (!data_use_pack(&last->data, pack, &diagnostics))
        return report_take(report, &diagnostics);
    headless_print_diagnostics(&diagnostics); // the pack's warnings are not the level's
    free(last->pack);
    last->pack = pack ? string_copy(pack) : NULL;
    return true;
}

static void check_file(Report *report, const Arguments *arguments, LastUsed *last) {
    const bool is_level =
        !path_has_suffix(report->path, ".def") && !path_has_suffix(report->path, ".lang");
    Diagnostics diagnostics = {0};
    char *pack = NULL;
    if (check_takes_file(arguments, report->path, &diagnostics))
        headless_find_pack(arguments, is_level ? report->path : NULL, &pack, &diagnostics);
    const bool found = report_take(report, &diagnostics);
    if (found && !is_level)
        check_data_file(report, &last->data, pack);
    else if (found && use_pack(last, pack, report))
        check_level(report, &last->data);
    free(pack);
}

static bool check_operand(const char *path, const Arguments *arguments, LastUsed *last) {
    Report report = report_start(path, arguments);
    if (pack_is_at(path) || folder_exists(path))
        check_pack(&report, &last->data, path, arguments->json ? LEVELS_CHECKED : LEVELS_LISTED);
    else
        check_file(&report, arguments, last);
    report_print(&report, arguments->json);
    const bool ok = report.errors == 0;
    report_free(&report);
    return ok;
}

Status run_check(const Arguments *arguments) {
    LastUsed last = {0};
    Diagnostics diagnostics = {0};
    char *only = NULL; // with nothing else to check, --pack names what to check
    const bool ready =
        data_find(&last.data, &diagnostics) &&
        (arguments->operands.count > 0 || headless_find_pack(arguments, NULL, &only, &diagnostics));
    headless_print_diagnostics(&diagnostics);
    bool ok = ready && (!only || check_operand(only, arguments, &last));
    for (int i = 0; ready && i < arguments->operands.count; i++)
        ok &= check_operand(arguments->operands.items[i], arguments, &last);
    free(only);
    free(last.pack);
    data_free(&last.data);
    return ok ? STATUS_OK : STATUS_FAILED;
}
