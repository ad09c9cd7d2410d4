// bench [--json] [SCENE]: docs/performance.md describes the rows.
#include <stdio.h>
#include <string.h>

#include "bench/draw_row.h"
#include "bench/frame_rows.h"
#include "bench/pair_rows.h"
#include "bench/tick_row.h"

typedef struct {
    bool json;
    const char *scene; // NULL runs all
} BenchOptions;

static bool is_scene(const char *name) {
    for (int i = 0; i < LAYOUT_COUNT; i++)
        if (strcmp(name, LAYOUT_NAMES[i]) == 0)
            return true;
    return strcmp(name, "world_step") == 0 || strcmp(name, "draw") == 0 ||
           strcmp(name, "frame") == 0;
}

static bool read_options(int argc, char **argv, BenchOptions *options) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--json") == 0)
            options->json = true;
        else if (is_scene(argv[i]) && !options->scene)
            options->scene = argv[i];
        else
            return false;
    }
    return true;
}

static bool is_wanted(const BenchOptions *options, const char *scene) {
    return !options->scene || strcmp(options->scene, scene) == 0;
}

int main(int argc, char **argv) {
    BenchOptions options = {0};
    if (!read_options(argc, argv, &options)) {
        fputs("usage: bench [--json] [uniform|clustered|mixed|world_step|draw|frame]\n", stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);

    bool ok = true;
    for (CrowdLayout layout = 0; layout < LAYOUT_COUNT; layout++) {
        if (!is_wanted(&options, LAYOUT_NAMES[layout]))
            continue;
        if (!options.json && (options.scene || layout == 0))
            pair_rows_print_heading();
        ok &= pair_rows_run(layout, options.json);
    }
    if (is_wanted(&options, "world_step"))
        ok &= tick_row_run(options.json);
    if (is_wanted(&options, "draw"))
        ok &= draw_row_run(options.json);
    if (is_wanted(&options, "frame"))
        ok &= frame_rows_run(options.json);
    return ok ? 0 : 1;
}
