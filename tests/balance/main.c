// The balance table. Run it from the top folder.
#include <string.h>
#include <unistd.h>

#include "balance/report.h"
#include "balance/weapons.h"
#include "level/generate/generate.h"
#include "modes/run.h"

enum { DEFAULT_SEEDS = 10, MAX_COUNT = 10000, EXIT_USAGE = 2 };

static const char USAGE[] =
    "usage: balance [--seeds N] [--rows LIST] [--generated N [--depth D]] [LEVEL...]\n"
    "  LEVEL        a level file, or part of a campaign level's name; without any, the campaign\n"
    "  --seeds      runs of each level in each row (10)\n"
    "  --rows       some of expert,hard,novice,reckless,four,campaign,weapons\n"
    "  --generated  the levels that seeds 1 to N generate, in place of the campaign\n";

typedef struct {
    LIST(const char *) levels;
    const char *rows;
    int seeds, generated, depth;
} Options;

static bool read_count(const char *text, int *count) {
    float value;
    if (!number_parse(text, &value) || value < 1 || value > MAX_COUNT)
        return false;
    *count = (int)value;
    return (float)*count == value;
}

static bool read_options(Options *options, int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        if (word[0] != '-') {
            LIST_PUSH(&options->levels, word);
            continue;
        }
        const char *value = argv[++i];
        int *count = strcmp(word, "--seeds") == 0       ? &options->seeds
                     : strcmp(word, "--generated") == 0 ? &options->generated
                     : strcmp(word, "--depth") == 0     ? &options->depth
                                                        : NULL;
        if (value && strcmp(word, "--rows") == 0)
            options->rows = value;
        else if (!value || !count || !read_count(value, count))
            return false;
    }
    return true;
}

// The campaign's row and the weapons come unasked only with the whole table.
static bool choose_rows(const Options *options, Programme *programme, bool *weapons) {
    const bool whole = options->levels.count == 0 && options->generated == 0;
    *weapons = !options->rows && whole;
    for (Row row = 0; row < ROW_COUNT; row++)
        programme->rows[row] = !options->rows && (whole || row != ROW_CAMPAIGN);
    char *list = string_copy(options->rows ? options->rows : "");
    bool known = true;
    for (char *name = strtok(list, ","); name && known; name = strtok(NULL, ",")) {
        Row row = 0;
        while (row < ROW_COUNT && strcmp(name, ROW_SETUPS[row].name) != 0)
            row++;
        known = row < ROW_COUNT || strcmp(name, "weapons") == 0;
        *(row < ROW_COUNT ? &programme->rows[row] : weapons) = true;
    }
    free(list);
    return known;
}

static void add_course(Programme *programme, const char *name, Level *level, int zone) {
    Course course = {.level = level, .zone = zone};
    string_set(course.name, sizeof course.name, name);
    if (level)
        LIST_PUSH(&programme->courses, course);
}

// False when no campaign level has `part` in its name.
static bool add_campaign(Programme *programme, const char *part, Diagnostics *diagnostics) {
    PathList paths = campaign_paths("levels");
    bool found = false;
    for (int i = 0; i < paths.count; i++) {
        const char *name = path_name(paths.items[i]);
        if (!strstr(name, part))
            continue;
        found = true;
        add_course(programme, name, level_load(paths.items[i], programme->defs, diagnostics),
                   i / LEVELS_PER_ZONE + 1);
    }
    path_list_free(&paths);
    return found;
}

static void add_generated(Programme *programme, int seed, int depth, Diagnostics *diagnostics) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "seed %d depth %d", seed, depth);
    Text text = {0};
    generate_level((uint64_t)seed, depth, &text);
    add_course(programme, name,
               level_parse(name, text.data, text.length, programme->defs, diagnostics), 0);
    text_free(&text);
}

static void add_courses(const Options *options, Programme *programme, Diagnostics *diagnostics) {
    for (int seed = 1; seed <= options->generated; seed++)
        add_generated(programme, seed, options->depth, diagnostics);
    for (int i = 0; i < options->levels.count; i++) {
        const char *word = options->levels.items[i];
        if (strchr(word, '/') || !add_campaign(programme, word, diagnostics))
            add_course(programme, path_name(word), level_load(word, programme->defs, diagnostics),
                       0);
    }
    if (options->levels.count + options->generated == 0 &&
        !add_campaign(programme, "", diagnostics))
        diagnose_error(diagnostics, (Place){.path = "levels/campaign"}, "there are no levels here");
}

static bool print_table(const Programme *programme) {
    Trials trials = {0};
    bool met = trials_play(programme, &trials);
    if (!met) {
        fputs("balance: error: a worker process did not finish its runs\n", stderr);
    } else if (trials.count > 0) {
        if (trials.items[0].row != ROW_CAMPAIGN)
            report_levels(programme, &trials);
        report_failures(programme, &trials);
        met = report_targets(programme, &trials);
    }
    free(trials.items);
    return met;
}

static bool run(const Options *options, Programme *programme, bool weapons) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", NULL, &diagnostics);
    programme->defs = defs;
    if (defs)
        add_courses(options, programme, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    bool met = defs && diagnostics.errors == 0;
    if (met) {
        met = print_table(programme);
        met &= !weapons || weapons_report(defs);
    }
    for (int i = 0; i < programme->courses.count; i++)
        level_free(programme->courses.items[i].level);
    free(programme->courses.items);
    diagnostics_free(&diagnostics);
    free(defs);
    return met;
}

int main(int argc, char **argv) {
    Options options = {.seeds = DEFAULT_SEEDS, .depth = GENERATE_DEFAULT_DEPTH};
    Programme programme = {.workers = max_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1)};
    bool weapons;
    int status = EXIT_USAGE;
    if (read_options(&options, argc, argv) && choose_rows(&options, &programme, &weapons)) {
        programme.seeds = options.seeds;
        status = run(&options, &programme, weapons) ? EXIT_SUCCESS : EXIT_FAILURE;
    } else {
        fputs(USAGE, stderr);
    }
    free(options.levels.items);
    return status;
}
