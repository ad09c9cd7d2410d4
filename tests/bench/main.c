// bench [--json] [SCENE] [BULLETS]: docs/performance.md describes the rows.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/pair_rows.h"

static const int SIZES[] = {1000, 10000, 100000};

typedef struct {
    bool json;
    const char *scene; // NULL runs all
    int bullets;       // 0 runs all sizes
} Options;

static bool is_scene(const char *name) {
    for (int i = 0; i < LAYOUT_COUNT; i++)
        if (strcmp(name, LAYOUT_NAMES[i]) == 0)
            return true;
    return strcmp(name, "world_step") == 0 || strcmp(name, "draw") == 0;
}

static int size_named(const char *text) {
    for (int i = 0; i < COUNT_OF(SIZES); i++)
        if (strtol(text, NULL, 10) == SIZES[i])
            return SIZES[i];
    return 0;
}

static bool read_options(int argc, char **argv, Options *options) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--json") == 0)
            options->json = true;
        else if (is_scene(argv[i]))
            options->scene = argv[i];
        else if (size_named(argv[i]))
            options->bullets = size_named(argv[i]);
        else
            return false;
    }
    return true;
}

static bool is_wanted(const Options *options, const char *scene, int bullets) {
    return (!options->scene || strcmp(options->scene, scene) == 0) &&
           (!options->bullets || options->bullets == bullets);
}

int main(int argc, char **argv) {
    Options options = {0};
    if (!read_options(argc, argv, &options)) {
        fputs("usage: bench [--json] [uniform|clustered|mixed|world_step|draw] "
              "[1000|10000|100000]\n",
              stderr);
        return 2;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);

    bool sound = true, headed = options.json;
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++)
        for (int i = 0; i < COUNT_OF(SIZES); i++) {
            if (!is_wanted(&options, LAYOUT_NAMES[layout], SIZES[i]))
                continue;
            if (!headed)
                pair_rows_print_heading();
            headed = true;
            sound &= pair_row_run(layout, SIZES[i], options.json);
        }
    return sound ? 0 : 1;
}
