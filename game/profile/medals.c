#include "profile/medals.h"

#include <limits.h>
#include <string.h>

#include "profile/form.h"
#include "sim/mission/strokes.h"

static const FormField FIELDS[] = {
    {"level", FORM_WORD, offsetof(ChallengeRecord, key), 0, LEVEL_KEY_SIZE, NULL},
    {"crew", FORM_MARK, offsetof(ChallengeRecord, crew), 0, 0, NULL},
    {"medal", FORM_CHOICE, offsetof(ChallengeRecord, medal), 0, MEDAL_COUNT, MEDAL_NAMES},
    {"result", FORM_INT, offsetof(ChallengeRecord, result), 0, INT_MAX, NULL},
    {"ticks", FORM_INT, offsetof(ChallengeRecord, ticks), 0, INT_MAX, NULL},
    {"assisted", FORM_MARK, offsetof(ChallengeRecord, assisted), 0, 0, NULL},
};

void medal_key(int challenge, const char *path, const Level *level, char key[LEVEL_KEY_SIZE]) {
    if (challenge != NO_CHALLENGE && !level->changed_defs)
        string_set(key, LEVEL_KEY_SIZE, CHALLENGE_NAMES[challenge]);
    else
        stage_key(path, level, key, LEVEL_KEY_SIZE);
}

static int find_record(const Save *save, const char *key, bool crew) {
    for (int i = 0; i < save->challenges.count; i++)
        if (save->challenges.items[i].crew == crew &&
            strcmp(save->challenges.items[i].key, key) == 0)
            return i;
    return -1;
}

const ChallengeRecord *save_challenge_record(const Save *save, const char *key, bool crew) {
    const int index = find_record(save, key, crew);
    return index < 0 ? NULL : &save->challenges.items[index];
}

Medal save_medal(const Save *save, const char *name) {
    const ChallengeRecord *solo = save_challenge_record(save, name, false);
    const ChallengeRecord *crew = save_challenge_record(save, name, true);
    const Medal medal = solo ? solo->medal : MEDAL_NONE;
    return crew && crew->medal > medal ? crew->medal : medal;
}

int save_count_medals(const Save *save, Medal least) {
    int count = 0;
    for (int i = 0; i < CHALLENGE_COUNT; i++)
        count += save_medal(save, CHALLENGE_NAMES[i]) >= least;
    return count;
}

static bool is_better(Metric metric, const ChallengeRecord *attempt, const ChallengeRecord *best) {
    if (attempt->result != best->result)
        return metric_beats(metric, attempt->result, best->result);
    return attempt->assisted != best->assisted ? best->assisted : attempt->ticks < best->ticks;
}

ChallengeNews save_add_attempt(Save *save, Metric metric, ChallengeRecord attempt) {
    const int index = find_record(save, attempt.key, attempt.crew);
    attempt.metric = metric;
    if (index < 0) {
        LIST_PUSH(&save->challenges, attempt);
        return (ChallengeNews){.best = true, .medal = attempt.medal != MEDAL_NONE};
    }
    ChallengeRecord *best = &save->challenges.items[index];
    const ChallengeNews news = {is_better(metric, &attempt, best), attempt.medal > best->medal};
    // A medal stays won when a later release moves the marks.
    const Medal medal = news.medal ? attempt.medal : best->medal;
    if (news.best)
        *best = attempt;
    best->medal = medal;
    return news;
}

ChallengeNews medals_record(Save *save, const Run *run, const RunStage *stage, const World *world) {
    const Level *level = world->level;
    if (level->challenge.metric == METRIC_NONE || world->progress.outcome != OUTCOME_WON ||
        run->state.unranked)
        return (ChallengeNews){0};
    ChallengeRecord attempt = {.crew = world->setup.player_count > 1,
                               .medal = attempt_medal(level, &world->progress),
                               .result = attempt_result(level, &world->progress),
                               .ticks = world_ticks(world),
                               .assisted = run->state.assisted};
    medal_key(run->challenge, stage->path, level, attempt.key);
    return save_add_attempt(save, level->challenge.metric, attempt);
}

void medal_slot_name(const char *pack_id, const char *key, bool crew, Text *slot) {
    text_format(slot, "%s%s%s.challenge%s", key, pack_id[0] ? "." : "", pack_id,
                crew ? "+crew" : "");
}

void medals_read(Save *save, const ConfigSection *section, Diagnostics *diagnostics) {
    ChallengeRecord record = {0};
    form_read_all(FORM(FIELDS), section, &record, diagnostics);
    LIST_PUSH(&save->challenges, record);
}

void medals_write(const Save *save, Text *out) {
    for (int i = 0; i < save->challenges.count; i++) {
        text_format(out, "\n[challenge %d]\n", i + 1);
        form_write(FORM(FIELDS), &save->challenges.items[i], out);
    }
}
