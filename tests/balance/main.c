// Prints the balance table. Run it from the top folder.
#include <string.h>
#include <unistd.h>

#include "balance/descent.h"
#include "balance/report.h"
#include "balance/survival.h"
#include "balance/targets.h"
#include "balance/upgrades.h"
#include "balance/weapons.h"
#include "content/sorts.h"
#include "modes/kinds/descent.h"
#include "modes/run.h"
#include "support/generated.h"
#include "support/shipped_campaign.h"

enum { DEFAULT_SEEDS = 10, MAX_COUNT = 10000, EXIT_USAGE = 2 };

static const char USAGE[] =
    "usage: balance [--seeds N] [--rows LIST] [--ship NAME] [--generated N [--depth D]] "
    "[--upgrades LIST] [--losses] [LEVEL...]\n"
    "  LEVEL        a level file, or part of a campaign level's name; without any, the campaign\n"
    "  --seeds      runs of each level in each row (10)\n"
    "  --rows       some of "
    "expert,shooter,novice,hits,hard,reckless,four,ships,campaign,weapons,upgrades,survival;\n"
    "               without it, all for the campaign, and the first four for other levels\n"
    "  --ship       the ship of every row but `ships`\n"
    "  --upgrades   those that the row `upgrades` measures; without it, all\n"
    "  --losses     says why each run was not won, and not only the surprising ones\n"
    "  --generated  the levels that seeds 1 to N generate, in place of the campaign\n"
    "The rows descent,terms,newcomer,daily play whole Descents, two for each seed.\n";

typedef struct {
    LIST(const char *) levels;
    const char *rows, *ship, *upgrades;
    int seeds, generated, depth;
    bool losses;
} BalanceOptions;

static bool read_count(const char *text, int *count) {
    float value;
    if (!number_parse(text, &value) || value < 1 || value > MAX_COUNT)
        return false;
    *count = (int)value;
    return (float)*count == value;
}

static bool read_options(BalanceOptions *options, int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        if (word[0] != '-') {
            LIST_PUSH(&options->levels, word);
            continue;
        }
        if (strcmp(word, "--losses") == 0) {
            options->losses = true;
            continue;
        }
        const char *value = argv[++i];
        int *count = strcmp(word, "--seeds") == 0       ? &options->seeds
                     : strcmp(word, "--generated") == 0 ? &options->generated
                     : strcmp(word, "--depth") == 0     ? &options->depth
                                                        : NULL;
        if (value && strcmp(word, "--rows") == 0)
            options->rows = value;
        else if (value && strcmp(word, "--ship") == 0)
            options->ship = value;
        else if (value && strcmp(word, "--upgrades") == 0)
            options->upgrades = value;
        else if (!value || !count || !read_count(value, count))
            return false;
    }
    return true;
}

// The rows that have a table of their own.
typedef struct {
    bool weapons, upgrades, survival;
} Tables;

static bool choose_rows(const BalanceOptions *options, TrialPlan *plan, Tables *tables) {
    const bool whole = options->levels.count == 0 && options->generated == 0;
    plan->whole_campaign = whole;
    tables->weapons = tables->upgrades = tables->survival = !options->rows && whole;
    for (BalanceRow row = 0; row < ROW_COUNT; row++)
        plan->rows[row] = !options->rows && (whole || row <= ROW_HITS);
    plan->descent_rows = !options->rows && whole ? ~0u : 0;
    char *list = string_copy(options->rows ? options->rows : "");
    bool known = true;
    for (char *name = strtok(list, ","); name && known; name = strtok(NULL, ",")) {
        const int descent = string_find(name, DESCENT_ROW_NAMES, DESCENT_ROW_COUNT);
        if (descent >= 0) {
            plan->descent_rows |= 1u << descent;
            continue;
        }
        BalanceRow row = 0;
        while (row < ROW_COUNT && strcmp(name, ROW_SETUPS[row].name) != 0)
            row++;
        if (row < ROW_COUNT)
            plan->rows[row] = true;
        else if (strcmp(name, "weapons") == 0)
            tables->weapons = true;
        else if (strcmp(name, "upgrades") == 0)
            tables->upgrades = true;
        else if (strcmp(name, "survival") == 0)
            tables->survival = true;
        else
            known = false;
    }
    free(list);
    plan->rows[ROW_EXPERT] |= plan->rows[ROW_SHIPS]; // which flies the first of them
    return known;
}

static void add_level(TrialPlan *plan, const char *name, Level *level, int zone) {
    TrialLevel entry = {.level = level, .zone = zone};
    string_set(entry.name, sizeof entry.name, name);
    if (level)
        LIST_PUSH(&plan->levels, entry);
}

// False when no campaign level has `part` in its name.
static bool add_campaign(TrialPlan *plan, const char *part, Diagnostics *diagnostics) {
    PathList paths = shipped_campaign_paths();
    bool found = false;
    for (int i = 0; i < paths.count; i++) {
        const char *name = path_name(paths.items[i]);
        if (!strstr(name, part))
            continue;
        found = true;
        add_level(plan, name, level_load(paths.items[i], plan->defs, diagnostics),
                  i / LEVELS_PER_ZONE + 1);
    }
    path_list_free(&paths);
    return found;
}

static void add_generated(TrialPlan *plan, int seed, int depth, Diagnostics *diagnostics) {
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "seed %d depth %d", seed, depth);
    Text text = generated_text(plan->defs, (uint64_t)seed, depth);
    add_level(plan, name, level_parse(name, text.data, text.length, plan->defs, diagnostics), 0);
    text_free(&text);
}

// A file that is named like "3-2-gallery.lvl" is of zone 3.
static int zone_in_name(const char *name) {
    return name[0] >= '1' && name[0] <= '9' && name[1] == '-' ? name[0] - '0' : 0;
}

static void add_levels(const BalanceOptions *options, TrialPlan *plan, Diagnostics *diagnostics) {
    for (int seed = 1; seed <= options->generated; seed++)
        add_generated(plan, seed, options->depth, diagnostics);
    for (int i = 0; i < options->levels.count; i++) {
        const char *word = options->levels.items[i];
        if (strchr(word, '/') || !add_campaign(plan, word, diagnostics))
            add_level(plan, path_name(word), level_load(word, plan->defs, diagnostics),
                      zone_in_name(path_name(word)));
    }
    if (options->levels.count + options->generated == 0 && !add_campaign(plan, "", diagnostics))
        diagnose_error(diagnostics, (Place){.path = "levels/campaign"}, "there are no levels here");
}

static bool print_table(const TrialPlan *plan) {
    BotTrials trials = {0};
    bool met = trials_play(plan, &trials);
    if (met && trials.count > 0) {
        if (trials.items[0].row != ROW_CAMPAIGN)
            report_levels(plan, &trials);
        report_failures(plan, &trials);
        met = targets_judge(plan, &trials);
    }
    free(trials.items);
    return descent_report(plan) && met;
}

static bool run(const BalanceOptions *options, TrialPlan *plan, Tables tables) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    plan->defs = defs;
    if (defs && options->ship)
        plan->ship =
            defs_require(defs, SORT_SHIP, options->ship, (Place){.path = "--ship"}, &diagnostics);
    if (defs)
        add_levels(options, plan, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    bool met = defs && diagnostics.errors == 0;
    if (met) {
        met = print_table(plan);
        met &= !tables.weapons || weapons_report(defs);
        met &= !tables.upgrades || upgrades_report(defs, options->upgrades);
        met &= !tables.survival || survival_report(plan);
    }
    for (int i = 0; i < plan->levels.count; i++)
        level_free(plan->levels.items[i].level);
    free(plan->levels.items);
    diagnostics_free(&diagnostics);
    defs_free(defs);
    return met;
}

int main(int argc, char **argv) {
    BalanceOptions options = {.seeds = DEFAULT_SEEDS, .depth = GENERATE_DEFAULT_DEPTH};
    TrialPlan plan = {.workers = max_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1)};
    Tables tables;
    int status = EXIT_USAGE;
    if (read_options(&options, argc, argv) && choose_rows(&options, &plan, &tables)) {
        plan.seeds = options.seeds;
        plan.all_losses = options.losses;
        status = run(&options, &plan, tables) ? EXIT_SUCCESS : EXIT_FAILURE;
    } else {
        fputs(USAGE, stderr);
    }
    free(options.levels.items);
    return status;
}
