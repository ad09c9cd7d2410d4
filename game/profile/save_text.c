// The save as text. Sections are numbered only to tell them apart.
#include <limits.h>
#include <string.h>

#include "profile/medals.h"
#include "profile/save.h"
#include "profile/save_fields.h"
#include "profile/save_runs.h"

#define FLEET(Type)                                                                                \
    { "ships", FORM_OPTIONAL_WORD, offsetof(Type, fleet.names), 0, FLEET_NAMES_SIZE, NULL }
#define EARLIER(Type)                                                                              \
    { "earlier", FORM_MARK, offsetof(Type, earlier), 0, 0, NULL }

static const FormField CLEARED_FIELDS[] = {
    {"easy", FORM_INT, DIFFICULTY_EASY * sizeof(int), 0, MAX_STAGE, NULL},
    {"normal", FORM_INT, DIFFICULTY_NORMAL * sizeof(int), 0, MAX_STAGE, NULL},
    {"hard", FORM_INT, DIFFICULTY_HARD * sizeof(int), 0, MAX_STAGE, NULL},
};

static const FormField TERMS_FIELDS[] = {
    {"easy", FORM_OPTIONAL_INT, DIFFICULTY_EASY * sizeof(int), 0, HARDEST_TERMS, NULL},
    {"normal", FORM_OPTIONAL_INT, DIFFICULTY_NORMAL * sizeof(int), 0, HARDEST_TERMS, NULL},
    {"hard", FORM_OPTIONAL_INT, DIFFICULTY_HARD * sizeof(int), 0, HARDEST_TERMS, NULL},
};

#define PLACE(key, member)                                                                         \
    { key, FORM_WORD, offsetof(CampaignPlaces, member), 0, PACK_ID_SIZE, NULL }

static const FormField PLACES_FIELDS[] = {
    PLACE("won_easy", won[DIFFICULTY_EASY]),       PLACE("won_normal", won[DIFFICULTY_NORMAL]),
    PLACE("won_hard", won[DIFFICULTY_HARD]),       PLACE("next_easy", next[DIFFICULTY_EASY]),
    PLACE("next_normal", next[DIFFICULTY_NORMAL]), PLACE("next_hard", next[DIFFICULTY_HARD]),
};

#define CHOSEN_SHIP(key, player)                                                                   \
    { key, FORM_OPTIONAL_WORD, offsetof(HangarChoices, ships[player]), 0, NAME_SIZE, NULL }

static const FormField HANGAR_FIELDS[] = {
    CHOSEN_SHIP("player_1", 0),
    CHOSEN_SHIP("player_2", 1),
    CHOSEN_SHIP("player_3", 2),
    CHOSEN_SHIP("player_4", 3),
    {"lessons_offered", FORM_OPTIONAL_WORD, offsetof(HangarChoices, lessons), 0, LESSON_LIST_SIZE,
     NULL},
};

static const FormField LEVEL_FIELDS[] = {
    {"level", FORM_WORD, offsetof(LevelRecord, level), 0, LEVEL_KEY_SIZE, NULL},
    CHOICE(LevelRecord, difficulty, DIFFICULTY_NAMES),
    COUNTER(LevelRecord, score, INT_MAX),
    COUNTER(LevelRecord, ticks, INT_MAX),
    CHOICE(LevelRecord, rank, RANK_NAMES),
    FLAG(LevelRecord, assisted),
    FLEET(LevelRecord),
    {"coop", FORM_MARK, offsetof(LevelRecord, fleet.coop), 0, 0, NULL},
    {"chain", FORM_OPTIONAL_INT, offsetof(LevelRecord, chain), 0, INT_MAX, NULL},
    EARLIER(LevelRecord),
};

static const FormField SCORE_FIELDS[] = {
    CHOICE(ModeScore, mode, MODE_NAMES),
    CHOICE(ModeScore, difficulty, DIFFICULTY_NAMES),
    PLAYERS(ModeScore),
    TOTAL(ModeScore, score),
    COUNTER(ModeScore, ticks, INT_MAX),
    COUNTER(ModeScore, reached, INT_MAX),
    FLAG(ModeScore, won),
    FLAG(ModeScore, assisted),
    COUNTER(ModeScore, date, MAX_DATE),
    FLEET(ModeScore),
    EARLIER(ModeScore),
    {"terms", FORM_OPTIONAL_INT, offsetof(ModeScore, terms), 0, HARDEST_TERMS, NULL},
    {"known_seed", FORM_MARK, offsetof(ModeScore, known_seed), 0, 0, NULL},
    {"run", FORM_OPTIONAL_ID, offsetof(ModeScore, run), 0, 0, NULL},
};

static void read_section(Save *save, const ConfigSection *section, Diagnostics *diagnostics) {
    if (strcmp(section->type, "cleared") == 0) {
        form_read_all(FORM(CLEARED_FIELDS), section, save->cleared, diagnostics);
    } else if (strcmp(section->type, "places") == 0) {
        form_read_all(FORM(PLACES_FIELDS), section, &save->places, diagnostics);
    } else if (strcmp(section->type, "hangar") == 0) {
        form_read_all(FORM(HANGAR_FIELDS), section, &save->hangar, diagnostics);
    } else if (strcmp(section->type, "level") == 0) {
        LevelRecord record = {0};
        form_read_all(FORM(LEVEL_FIELDS), section, &record, diagnostics);
        // Older saves do not say who played, but only a crew has several kinds of ship.
        record.fleet.coop |= strchr(record.fleet.names, ' ') != NULL;
        LIST_PUSH(&save->levels, record);
    } else if (strcmp(section->type, "challenge") == 0) {
        medals_read(save, section, diagnostics);
    } else if (strcmp(section->type, "score") == 0) {
        ModeScore score = {0};
        form_read_all(FORM(SCORE_FIELDS), section, &score, diagnostics);
        score.fleet.coop = score.player_count > 1;
        LIST_PUSH(&save->scores, score);
    } else if (strcmp(section->type, "terms") == 0) {
        form_read_all(FORM(TERMS_FIELDS), section, save->open_terms, diagnostics);
    } else if (save_is_run_section(section)) {
        if (strcmp(section->type, "run") == 0)
            LIST_PUSH(&save->runs, (RunState){0});
        RunState *run = save->runs.count > 0 ? &save->runs.items[save->runs.count - 1] : NULL;
        save_read_run_section(run, section, diagnostics);
    } else if (strcmp(section->type, "end") != 0 &&
               !career_read(&save->career, section, diagnostics)) {
        diagnose_error(diagnostics, section->place, "[%s] is not part of a save", section->type);
    }
}

// The campaign's levels have been rebuilt since format 1, under the same names. A key with a hash
// still names the level that its record was set on.
static void mark_as_earlier(Save *save) {
    for (int i = 0; i < save->levels.count; i++)
        save->levels.items[i].earlier = !strchr(save->levels.items[i].level, STAGE_KEY_HASH_MARK);
    for (int i = 0; i < save->scores.count; i++)
        save->scores.items[i].earlier = true;
}

bool save_parse(Save *save, const char *path, const char *bytes, size_t size,
                Diagnostics *diagnostics) {
    const int errors = diagnostics->errors;
    *save = (Save){0};
    Config config = {0};
    if (config_parse(&config, path, bytes, size, diagnostics)) {
        static const FormField header[] = {{"format", FORM_INT, 0, 1, SAVE_FORMAT, NULL}};
        const ConfigSection *sections = config.sections.items;
        if (strcmp(sections[config.sections.count - 1].type, "end") != 0)
            diagnose_error(diagnostics, (Place){.path = path},
                           "the file is cut short: its last line should be [end]");
        int format = 0;
        form_read_all(FORM(header), &sections[0], &format, diagnostics);
        for (int i = 1; i < config.sections.count; i++)
            read_section(save, &sections[i], diagnostics);
        save->career.read_format = format;
        if (format == 1)
            mark_as_earlier(save);
    }
    config_free(&config);
    return diagnostics->errors == errors;
}

static void write_places(const CampaignPlaces *places, Text *out) {
    bool any = false;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++)
        any |= places->won[difficulty][0] || places->next[difficulty][0];
    if (!any)
        return;
    text_add(out, "\n[places]\n");
    form_write(FORM(PLACES_FIELDS), places, out);
}

void save_write(const Save *save, Text *out) {
    text_format(out,
                "// Pushout's progress and best scores. A second is %d ticks.\n"
                "format = %d\n\n[cleared]\n",
                TICKS_PER_SECOND, SAVE_FORMAT);
    form_write(FORM(CLEARED_FIELDS), save->cleared, out);
    write_places(&save->places, out);
    form_write_section(FORM(HANGAR_FIELDS), &save->hangar, out, "hangar");
    form_write_section(FORM(TERMS_FIELDS), save->open_terms, out, "terms");
    for (int i = 0; i < save->runs.count; i++)
        save_write_run(&save->runs.items[i], i, out);
    for (int i = 0; i < save->levels.count; i++)
        form_write_section(FORM(LEVEL_FIELDS), &save->levels.items[i], out, "level %d", i + 1);
    for (int i = 0; i < save->scores.count; i++)
        form_write_section(FORM(SCORE_FIELDS), &save->scores.items[i], out, "score %d", i + 1);
    medals_write(save, out);
    career_write(&save->career, out);
    text_add(out, "\n[end]\n");
}
