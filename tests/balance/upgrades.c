#include "balance/upgrades.h"

#include <string.h>

#include "balance/upgrade_fight.h"
#include "content/sorts.h"

#define CLEAR_ERRORS 3.0 // a gain of this many standard errors is not taken for chance
#define DOUBTFUL_ERRORS 2.0
#define MOST_TIME_SAVED (1.0 / 3)

enum {
    FIRST_SEEDS = 16,
    MOST_SEEDS = 64,
    USUAL_BASELINE_SEEDS = 192,
    MOST_STACKS = 3,
    USUAL_HULL = 3,
    LOW_HULL = 2,
};

static const struct {
    const char *name;
    int better; // the sign of a gain
} MEASURES[MEASURE_COUNT] = {{"time", -1}, {"hits", -1},  {"mended", 1}, {"scrap", 1},
                             {"score", 1}, {"pulses", 1}, {"ammo", 1}};

typedef struct {
    int count;
    double sum[MEASURE_COUNT], squares[MEASURE_COUNT];
} Sample;

// A ship as an upgrade needs it, and how it does without one.
typedef struct {
    int ship, hull;
    Skill skill;
    Sample sample;
} Baseline;

typedef struct {
    const Baseline *baseline;
    int stacks;
    Sample sample;
} Trial;

typedef struct {
    const UpgradeDef *def;
    Trial expert;
    bool useful;
} Subject;

typedef struct {
    const Defs *defs;
    Level *level;
    Baseline baselines[2 * 2 * TRICK_COUNT];
    int baseline_count;
    LIST(Subject) subjects;
} Study;

static void play_up_to(const Study *study, const Loadout *loadout, Skill skill, int seeds,
                       Sample *sample) {
    while (sample->count < seeds) {
        const Measures measures =
            upgrade_fight_play(study->level, loadout, skill, (uint64_t)++sample->count);
        for (Measure i = 0; i < MEASURE_COUNT; i++) {
            sample->sum[i] += measures.of[i];
            sample->squares[i] += measures.of[i] * measures.of[i];
        }
    }
}

static double mean(const Sample *sample, Measure measure) {
    return sample->sum[measure] / sample->count;
}

static double variance(const Sample *sample, Measure measure) {
    const double deviations =
        sample->squares[measure] - sample->sum[measure] * mean(sample, measure);
    return fmax(deviations, 0) / (sample->count - 1);
}

static double change(const Trial *trial, Measure measure) {
    return mean(&trial->sample, measure) - mean(&trial->baseline->sample, measure);
}

// In standard errors. Two fights from one seed part ways within seconds, so they count as
// independent. A few fights can happen to agree, so the baseline's variance is the least believed.
static double gain_in_errors(const Trial *trial, Measure measure) {
    const Sample *with = &trial->sample, *without = &trial->baseline->sample;
    const double usual = variance(without, measure);
    const double error =
        sqrt(fmax(variance(with, measure), usual) / with->count + usual / without->count);
    return error > 0 ? MEASURES[measure].better * change(trial, measure) / error : 0;
}

// A longer fight has more pulses and uses more ammunition, so those count only in one that is not.
static bool gains_clearly(const Trial *trial) {
    const bool longer = gain_in_errors(trial, MEASURE_TIME) <= -DOUBTFUL_ERRORS;
    for (Measure i = 0; i < MEASURE_COUNT; i++)
        if (gain_in_errors(trial, i) >= CLEAR_ERRORS &&
            !(longer && (i == MEASURE_PULSES || i == MEASURE_AMMO)))
            return true;
    return false;
}

// What it gives is a plain number between fights, which no fight would show.
static bool is_exact(const UpgradeDef *def) {
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (def->changes[stat].type != CHANGE_NONE && stat != STAT_HULL && stat != STAT_PRICES &&
            stat != STAT_REROLLS && stat != STAT_CARDS)
            return false;
    return def->effects.count == 0;
}

static Loadout bare_ship(const Study *study, const Baseline *baseline) {
    Loadout loadout = {.hp = baseline->hull};
    string_set(loadout.ship, sizeof loadout.ship, study->defs->ships[baseline->ship].name);
    return loadout;
}

static Baseline needs_of(const Defs *defs, const UpgradeDef *def) {
    Baseline needs = {.hull = USUAL_HULL};
    Trick trick = TRICK_DASH;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (def->changes[stat].type != CHANGE_NONE && stat_trick(stat) != TRICK_DASH)
            trick = stat_trick(stat);
    for (const ShipEffect *effect = def->effects.items;
         effect < def->effects.items + def->effects.count; effect++) {
        if (CUE_TRAITS[effect->cue].trick != TRICK_DASH)
            trick = CUE_TRAITS[effect->cue].trick;
        if (effect->condition == IF_LOW_HULL)
            needs.hull = LOW_HULL;
    }
    while (needs.ship + 1 < defs->ship_count && defs->ships[needs.ship].trick != trick)
        needs.ship++;
    return needs;
}

static void print_start(const Study *study, const char *name, const Baseline *baseline, int stacks,
                        int seeds) {
    printf("%-17s %-6s %-6s %6d %5d", name, study->defs->ships[baseline->ship].name,
           SKILL_NAMES[baseline->skill], stacks, seeds);
}

static void print_baseline(const Study *study, const Baseline *baseline) {
    print_start(study, baseline->hull == LOW_HULL ? "(none, low hull)" : "(none)", baseline, 0,
                baseline->sample.count);
    for (Measure i = 0; i < MEASURE_COUNT; i++)
        printf(i == MEASURE_SCORE ? " %8.0f " : " %8.1f ", mean(&baseline->sample, i));
    putchar('\n');
}

// The first ship's serve most upgrades, so they get more seeds.
static const Baseline *baseline_for(Study *study, const UpgradeDef *def, Skill skill) {
    Baseline needs = needs_of(study->defs, def);
    needs.skill = skill;
    for (int i = 0; i < study->baseline_count; i++) {
        const Baseline *known = &study->baselines[i];
        if (known->ship == needs.ship && known->hull == needs.hull && known->skill == skill)
            return known;
    }
    Baseline *baseline = &study->baselines[study->baseline_count++];
    *baseline = needs;
    const Loadout loadout = bare_ship(study, baseline);
    const bool usual = needs.ship == 0 && needs.hull == USUAL_HULL;
    play_up_to(study, &loadout, skill, usual ? USUAL_BASELINE_SEEDS : MOST_SEEDS,
               &baseline->sample);
    print_baseline(study, baseline);
    return baseline;
}

static void print_trial(const Study *study, const UpgradeDef *def, const Trial *trial) {
    print_start(study, def->name, trial->baseline, trial->stacks, trial->sample.count);
    for (Measure i = 0; i < MEASURE_COUNT; i++) {
        const double errors = gain_in_errors(trial, i);
        const int mark = errors >= CLEAR_ERRORS ? '*' : errors <= -CLEAR_ERRORS ? '!' : ' ';
        if (i == MEASURE_HITS || i == MEASURE_MENDED || i == MEASURE_PULSES)
            printf(" %+8.1f%c", change(trial, i), mark);
        else
            printf(" %+7.0f%%%c",
                   100 * change(trial, i) / fmax(mean(&trial->baseline->sample, i), 1), mark);
    }
    putchar('\n');
    fflush(stdout);
}

// The seeds double until a gain is clear, so the time goes to the doubtful ones.
static Trial try_with(Study *study, const UpgradeDef *def, Skill skill) {
    Trial trial = {baseline_for(study, def, skill),
                   .stacks = clamp_int(def->stacks, 1, MOST_STACKS)};
    Loadout loadout = bare_ship(study, trial.baseline);
    loadout_add(&loadout, def->name, trial.stacks);
    for (int seeds = FIRST_SEEDS; seeds <= MOST_SEEDS; seeds *= 2) {
        play_up_to(study, &loadout, skill, seeds, &trial.sample);
        if (gains_clearly(&trial))
            break;
    }
    print_trial(study, def, &trial);
    return trial;
}

// The expert is hardly ever hit, so what does nothing for it is tried by the novice.
static void measure(Study *study, const UpgradeDef *def) {
    if (is_exact(def)) {
        printf("%-17s not measured: its card gives its whole effect\n", def->name);
        return;
    }
    Subject subject = {def, .expert = try_with(study, def, SKILL_EXPERT)};
    subject.useful = gains_clearly(&subject.expert);
    if (!subject.useful) {
        const Trial novice = try_with(study, def, SKILL_NOVICE);
        subject.useful = gains_clearly(&novice);
    }
    LIST_PUSH(&study->subjects, subject);
}

// As a share of the bare ship's, for each pick that it took.
static double gain(const Subject *subject, Measure measure) {
    const Trial *trial = &subject->expert;
    return MEASURES[measure].better * change(trial, measure) /
           mean(&trial->baseline->sample, measure) / trial->stacks;
}

static bool is_always_right(const Study *study, const Subject *subject, bool all_measured) {
    bool leads = all_measured;
    for (int i = 0; i < study->subjects.count; i++) {
        const Subject *other = &study->subjects.items[i];
        const int ship = other->expert.baseline->ship;
        if (other != subject && (ship == 0 || ship == subject->expert.baseline->ship))
            leads &= gain(subject, MEASURE_TIME) > gain(other, MEASURE_TIME) &&
                     gain(subject, MEASURE_SCORE) > gain(other, MEASURE_SCORE);
    }
    return leads || gain(subject, MEASURE_TIME) > MOST_TIME_SAVED;
}

static bool print_verdict(const char *target, const Text *failed) {
    printf("%s  %s%s%s\n", failed->length > 0 ? "FAIL" : "pass", target,
           failed->length > 0 ? ":" : "", text_string(failed));
    return failed->length == 0;
}

static bool judge(const Study *study, bool all_measured) {
    Text useless = {0}, always_right = {0};
    for (int i = 0; i < study->subjects.count; i++) {
        const Subject *subject = &study->subjects.items[i];
        if (!subject->useful)
            text_format(&useless, " %s", subject->def->name);
        if (is_always_right(study, subject, all_measured))
            text_format(&always_right, " %s", subject->def->name);
    }
    putchar('\n');
    bool met = print_verdict("Each upgrade has a clear gain", &useless);
    met &= print_verdict("No pick saves a third of the time, or leads in both time and score",
                         &always_right);
    text_free(&useless);
    text_free(&always_right);
    return met;
}

static bool choose(const Defs *defs, const char *names, bool chosen[MAX_UPGRADES]) {
    for (int i = 0; i < defs->upgrade_count; i++)
        chosen[i] = !names && defs->upgrades[i].stacks > 0;
    Diagnostics diagnostics = {0};
    char *list = string_copy(names ? names : "");
    for (char *name = strtok(list, ","); name; name = strtok(NULL, ",")) {
        const int kind =
            defs_require(defs, SORT_UPGRADE, name, (Place){.path = "--upgrades"}, &diagnostics);
        if (kind != NO_KIND)
            chosen[kind] = true;
    }
    free(list);
    const bool known = diagnostics.errors == 0;
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    return known;
}

bool upgrades_report(const Defs *defs, const char *names) {
    bool chosen[MAX_UPGRADES];
    Study study = {.defs = defs};
    if (!choose(defs, names, chosen) || !(study.level = upgrade_fight_level(defs)))
        return false;
    printf("\nWhat each upgrade changes in one fight. * is a clear gain and ! a clear loss, of %g "
           "standard errors or more.\n\n%-17s %-6s %-6s %6s %5s",
           CLEAR_ERRORS, "upgrade", "ship", "pilot", "stacks", "seeds");
    for (Measure i = 0; i < MEASURE_COUNT; i++)
        printf(" %8s ", MEASURES[i].name);
    putchar('\n');
    for (int i = 0; i < defs->upgrade_count; i++)
        if (chosen[i])
            measure(&study, &defs->upgrades[i]);
    const bool met = judge(&study, !names);
    free(study.subjects.items);
    level_free(study.level);
    return met;
}
