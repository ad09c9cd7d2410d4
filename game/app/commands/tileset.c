// `pushout tileset -o FILE.tsx`: the pack is the one that --pack names, or else the one around
// FILE.
#include "app/commands/headless.h"
#include "app/tileset_file.h"

Status run_tileset(const Arguments *arguments) {
    if (!path_has_suffix(arguments->output, ".tsx")) {
        fprintf(stderr,
                "pushout tileset: error: the file has to end in .tsx, as in -o pushout.tsx\n");
        return STATUS_USAGE;
    }
    GameData data;
    Diagnostics diagnostics = {0};
    const bool written = headless_load_pack(&data, arguments, arguments->output) &&
                         tileset_file_write(&data, arguments->output, &diagnostics);
    headless_print_diagnostics(&diagnostics);
    data_free(&data);
    return written ? STATUS_OK : STATUS_FAILED;
}
