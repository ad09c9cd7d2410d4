// `pushout pack FOLDER -o FILE`: checks a pack and writes it as one zip file.
#include <string.h>

#include "app/commands/check/checks.h"
#include "app/commands/headless.h"
#include "base/os/file.h"
#include "base/os/file_name.h"
#include "base/os/zip_writer.h"
#include "base/text/unicode.h"

static bool passes_check(const char *folder, const Arguments *arguments) {
    GameData data;
    Diagnostics diagnostics = {0};
    Report report = report_start(folder, arguments);
    const bool found = data_find(&data, &diagnostics);
    report_take(&report, &diagnostics);
    if (found)
        check_pack(&report, &data, folder, LEVELS_CHECKED);
    report_print(&report, false);
    const bool passes = report.errors == 0;
    report_free(&report);
    data_free(&data);
    return passes;
}

static void print_result(const char *output, int files, size_t bytes) {
    Text line = {0};
    text_add_printable(&line, output);
    printf("Wrote %s: %d file%s in %zu KiB\n", text_string(&line), files, files == 1 ? "" : "s",
           (bytes + 1023) / 1024);
    text_free(&line);
}

static bool seal(const char *folder, const char *output, Diagnostics *diagnostics) {
    Diagnostics reported = {0};
    Pack *pack = pack_open(folder, &reported);
    diagnostics_free(&reported);
    if (!pack) {
        diagnose_error(diagnostics, (Place){.path = folder},
                       "this cannot be packed: it is the game's own data, or changed just now");
        return false;
    }
    const FileEntries *files = storage_files(pack->storage);
    const int count = files->count;
    Text zip = {0}, path = {0};
    char *name = file_name_made_legal(pack->id);
    text_format(&path, "%s%s", output ? output : name, output ? "" : PACK_SUFFIX);
    free(name);
    const bool zipped = zip_write(pack->root, files, &zip, diagnostics);
    pack_close(pack); // an open pack would refuse a path that leads out of it
    const bool written = zipped && file_write(path.data, zip.data, zip.length, diagnostics);
    if (written)
        print_result(path.data, count, zip.length);
    text_free(&path);
    text_free(&zip);
    return written;
}

Status run_pack(const Arguments *arguments) {
    const char *folder = arguments->operands.items[0], *output = arguments->output;
    if (output && !path_has_suffix(output, PACK_SUFFIX) && !path_has_suffix(output, ".zip")) {
        fputs("pushout pack: error: the file's name has to end in " PACK_SUFFIX " or .zip\n",
              stderr);
        return STATUS_USAGE;
    }
    if (!passes_check(folder, arguments)) {
        fputs("pushout pack: error: nothing was written: mend the errors first\n", stderr);
        return STATUS_FAILED;
    }
    Diagnostics diagnostics = {0};
    const bool sealed = seal(folder, output, &diagnostics);
    headless_print_diagnostics(&diagnostics);
    return sealed ? STATUS_OK : STATUS_FAILED;
}
