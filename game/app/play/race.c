#include "app/play/race.h"

#include <time.h>

#include "base/os/date.h"
#include "profile/rivals/run_library.h"
#include "sim/mission/strokes.h"
#include "sim/query.h"

enum { TICKS_PER_FRAME = 60 }; // of the rival, at most, in one frame

static bool brings_anything(const Setup *setup) {
    bool brings = setup->escalation > 0;
    for (int player = 0; player < setup->player_count; player++) {
        const Loadout *loadout = &setup->loadouts[player];
        brings |= loadout->upgrade_count > 0 || loadout->hp > 0 || loadout->weapons[0].name[0];
    }
    return brings;
}

// What the player did not earn sets no record: a rival's upgrades, the rest of its run, or the
// Daily of a day that is yet to come.
RunState race_first_state(const Rival *rival) {
    const RunReplay *replay = rival->replay;
    if (!replay->is_run) {
        const Setup *setup = &rival->level->setup;
        RunState state = run_state(MODE_LEVEL, setup->seed, setup->difficulty, 1, 0);
        state.unranked = brings_anything(setup);
        return state;
    }
    const bool is_new = run_is_new(&replay->first);
    RunState state = is_new ? run_state_like(&replay->first) : replay->first;
    state.id = 0;
    state.known_seed = true;
    state.unranked = !is_new || state.date > date_utc(time(NULL));
    return state;
}

// With the game's definitions where they make the same level, so that it has their art and text.
bool race_load_own_level(const App *app, const Play *play, RunStage *stage,
                         Diagnostics *diagnostics) {
    const Playback *playback = play->rival->playback;
    const Text *text = &play->rival->level->level_text;
    *stage = (RunStage){.path = string_copy("race.lvl"), .generated = true, .campaign_index = -1};
    text_add_bytes(&stage->text, text_string(text), text->length);
    Diagnostics ignored = {0};
    stage->level =
        level_parse(stage->path, stage->text.data, text->length, app->data.defs, &ignored);
    diagnostics_free(&ignored);
    if (!stage->level || stage->level->hash != playback->level->hash) {
        level_free(stage->level);
        stage->level =
            level_parse(stage->path, stage->text.data, text->length, playback->defs, diagnostics);
    }
    if (stage->level)
        stage_key(stage->path, stage->level, stage->key, sizeof stage->key);
    return stage->level != NULL;
}

void race_attach(App *app, Play *play) {
    const RunState *state = &play->run->state;
    if (!state->known_seed || mode_def(state->mode)->resume == RESUME_NEVER)
        return;
    if (play->rival)
        run_library_keep_rival(app->profile, play->run, play->rival);
    else if (!run_is_new(state))
        play->rival = run_library_load_rival(app->profile, play->run);
}

void race_restart(Play *play) {
    if (!play->rival)
        return;
    RunState *state = &play->run->state;
    const Crew crew = crew_of(state);
    *state = race_first_state(play->rival);
    crew_board(state, &crew);
}

static bool flies_same_level(const Play *play) {
    const Playback *playback = play->rival->playback;
    return playback && playback->level->hash == play->stage.level->hash;
}

// A single level can lead on to others, where the race is over.
static bool is_racing(const Play *play) {
    return play->rival && (play->rival->replay->is_run || flies_same_level(play));
}

bool race_is_borrowed(const Play *play) {
    const Rival *rival = play->rival;
    return is_racing(play) && (rival->replay->is_run ? !run_is_new(&rival->replay->first)
                                                     : brings_anything(&rival->level->setup));
}

void race_begin_attempt(App *app, Play *play, Setup *setup) {
    Rival *rival = play->rival;
    if (!rival)
        return;
    Diagnostics diagnostics = {0};
    rival_turn_to(rival, play->run->state.stage, rival->name, &diagnostics);
    app_report(app, &diagnostics);
    if (rival->replay->is_run || !race_is_borrowed(play))
        return;
    const Setup *theirs = &rival->level->setup;
    setup->escalation = theirs->escalation;
    for (int player = 0; player < setup->player_count; player++)
        setup->loadouts[player] = theirs->loadouts[min_int(player, theirs->player_count - 1)];
}

static Phrase amount_text(const App *app, Margin margin) {
    const int64_t size = llabs(margin.amount);
    if (margin.unit == MARGIN_TICKS) {
        char seconds[32];
        snprintf(seconds, sizeof seconds, "%.2f", (double)size / TICKS_PER_SECOND);
        return TR_WITH(app->language, "race.seconds", seconds);
    }
    if (margin.unit == MARGIN_LEVELS)
        return TR_WITH(app->language, size == 1 ? "race.level" : "race.levels",
                       phrase_number(size).text);
    return phrase_number(size);
}

static Phrase lead_text(const App *app, const Rival *rival, Margin margin) {
    const char *key = margin.amount > 0   ? "race.ahead"
                      : margin.amount < 0 ? "race.behind"
                                          : "race.even";
    return TR_WITH(app->language, key, rival->name, amount_text(app, margin).text);
}

// Against the clock, the lead is that of the last level until the rival has finished this one.
static Margin pace_of(const Play *play) {
    const Rival *rival = play->rival;
    const RunState *before = &play->before;
    const bool is_run = rival->replay->is_run;
    const Standing theirs = rival_standing_before(rival, before->stage);
    if (play_mode(play)->ranking == RANKING_TIME) {
        Margin margin = standing_margin((Standing){before->stage, 0, before->ticks}, theirs,
                                        RANKING_TIME, false);
        const Standing finish = rival_standing_after(rival, before->stage);
        const int64_t left = (int64_t)finish.ticks - before->ticks - world_ticks(play_world(play));
        if (finish.levels_won > before->stage && left < margin.amount)
            margin.amount = left;
        return margin;
    }
    const int in_level = rival->ghost.samples.count > 0
                             ? ghost_lead(&play->attempt.flown, &rival->ghost)
                             : play_world(play)->progress.score;
    const int64_t carried = is_run ? before->score - theirs.score : 0;
    const bool fits = llabs(carried) < INT64_MAX / 2; // a file can claim any score
    return (Margin){MARGIN_POINTS, fits ? carried + in_level : carried};
}

void race_follow(const App *app, Play *play) {
    AttemptRace *race = &play->attempt.race;
    race->is_on = is_racing(play);
    if (!race->is_on)
        return;
    rival_prepare(play->rival, play_world(play)->progress.tick, TICKS_PER_FRAME);
    const Margin pace = pace_of(play);
    race->ghost = flies_same_level(play) ? &play->rival->ghost : NULL;
    race->lead = (pace.amount > 0) - (pace.amount < 0);
    race->pace = lead_text(app, play->rival, pace);
}

int race_lane(const Play *play, int stage) {
    const RunReplay *replay = play->rival ? play->rival->replay : NULL;
    const int step = replay && replay->is_run ? run_replay_find_stage(replay, stage) : NO_RUN_STEP;
    const PlayedLevel *level = step == NO_RUN_STEP ? NULL : &replay->steps.items[step].level;
    return level && level->run_rules == RUN_RULES_VERSION ? level->lane : -1;
}

// A challenge goes by its own measure, and a win beats a loss.
static Margin level_margin(const Play *play) {
    const LevelResult *result = &play->result;
    const Standing own = {result->progress.outcome == OUTCOME_WON, result->progress.score,
                          result->ticks};
    const Standing theirs = rival_final_standing(play->rival);
    const Metric metric = play->stage.level->challenge.metric;
    if (metric == METRIC_NONE || !own.levels_won || !theirs.levels_won)
        return standing_margin(own, theirs, RANKING_SCORE, true);
    const int64_t more =
        (int64_t)attempt_result(play->stage.level, &result->progress) - play->rival->measure;
    if (more == 0)
        return standing_margin(own, theirs, RANKING_TIME, true);
    return (Margin){metric == METRIC_TIME ? MARGIN_TICKS : MARGIN_POINTS,
                    metric_prefers_less(metric) ? -more : more};
}

static Phrase verdict_text(const App *app, const Rival *rival, Margin margin) {
    const bool by_outcome = margin.unit == MARGIN_LEVELS && !rival->replay->is_run;
    const char *won = by_outcome ? "race.won" : "race.won_by";
    const char *lost = by_outcome ? "race.lost" : "race.lost_by";
    return TR_WITH(app->language,
                   margin.amount > 0   ? won
                   : margin.amount < 0 ? lost
                                       : "race.tied",
                   rival->name, amount_text(app, margin).text);
}

static void draw_banner(App *app, const char *text, Color color, Vec2 center) {
    const TextStyle style = {
        .size = 22, .color = color, .align = ALIGN_CENTER, .bold = true, .max_width = 700};
    const float width = measure_text(app->canvas, text, style) + 96;
    ui_slant(app->ui, ui_box(center.x - width / 2, center.y - 19, width, 38),
             color_mix(UI_PANEL, color, 0.16f));
    ui_sprite(app->ui, "ui/flag", vec2(center.x - width / 2 + 34, center.y), 26, color);
    ui_text(app->ui, text, vec2(center.x + 16, center.y), style);
}

void race_draw_standing(App *app, const Play *play, Vec2 center) {
    if (!is_racing(play))
        return;
    const Rival *rival = play->rival;
    const RunState *state = &play->run->state;
    const bool decided = !rival->replay->is_run || run_is_over(play->run);
    const Margin margin =
        !rival->replay->is_run
            ? level_margin(play)
            : standing_margin((Standing){state->stage, state->score, state->ticks},
                              decided ? rival_final_standing(rival)
                                      : rival_standing_before(rival, state->stage),
                              play_mode(play)->ranking, false);
    const Phrase text = decided ? verdict_text(app, rival, margin) : lead_text(app, rival, margin);
    draw_banner(app, text.text,
                margin.amount > 0   ? UI_GOLD
                : margin.amount < 0 ? UI_BAD
                                    : UI_TEXT,
                center);
}
