#include "level/generate/generate.h"

#include "app/commands/headless.h"
#include "base/os/file.h"
#include "level/tiled/open.h"

static const char *trial_room(const Arguments *arguments) {
    return arguments->operands.count > 0 ? arguments->operands.items[0] : NULL;
}

static bool generate(const Arguments *arguments, const GameData *data, Text *text,
                     Diagnostics *diagnostics) {
    const GenerateRequest request = {
        .seed = arguments->seed,
        .depth = arguments->depth ? arguments->depth : GENERATE_DEFAULT_DEPTH,
        .lane = arguments->lane,
        .kind = arguments->kind,
        .trial = trial_room(arguments),
        .rooms = {data->levels, data->pack->shipped ? NULL : data->pack->root, data->defs},
    };
    return generate_level(&request, text, diagnostics);
}

Status run_generate(const Arguments *arguments) {
    if (arguments->output && level_path_is_tiled(arguments->output)) {
        fputs("pushout generate: error: write a .lvl, and make the .tmx from it with `pushout "
              "convert`\n",
              stderr);
        return STATUS_USAGE;
    }
    Text text = {0};
    Diagnostics diagnostics = {0};
    GameData data = {0};
    const bool written =
        headless_load_pack(&data, arguments, trial_room(arguments)) &&
        generate(arguments, &data, &text, &diagnostics) &&
        (arguments->output ? file_write(arguments->output, text.data, text.length, &diagnostics)
                           : fputs(text.data, stdout) != EOF);
    headless_print_diagnostics(&diagnostics);
    text_free(&text);
    data_free(&data);
    return written ? STATUS_OK : STATUS_FAILED;
}
