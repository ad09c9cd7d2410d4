#include "level/generate/generate.h"

#include "app/commands/headless.h"
#include "base/os/file.h"
#include "level/tiled/open.h"

Status run_generate(const Arguments *arguments) {
    if (arguments->output && level_path_is_tiled(arguments->output)) {
        fputs("pushout generate: error: write a .lvl, and make the .tmx from it with `pushout "
              "convert`\n",
              stderr);
        return STATUS_USAGE;
    }
    Text text = {0};
    generate_level(arguments->seed, arguments->depth ? arguments->depth : GENERATE_DEFAULT_DEPTH,
                   &text);
    Diagnostics diagnostics = {0};
    const bool written = arguments->output
                             ? file_write(arguments->output, text.data, text.length, &diagnostics)
                             : fputs(text.data, stdout) != EOF;
    headless_print_diagnostics(&diagnostics);
    text_free(&text);
    return written ? STATUS_OK : STATUS_FAILED;
}
