// `pushout bot`: the bot plays a level, or all the levels of a mode.
#include <inttypes.h>
#include <time.h>

#include "app/commands/bot_recording.h"
#include "app/commands/bot_stop.h"
#include "app/commands/headless.h"
#include "app/commands/trace.h"
#include "app/ship_flag.h"
#include "base/os/date.h"
#include "bot/report/fight_tally.h"
#include "content/ship/build.h"
#include "modes/autoplay.h"
#include "modes/descent/descent.h"
#include "sim/query.h"

static void play_level(const Arguments *arguments, Session *session, BotStop *stop) {
    const World *world = session_world(session);
    BotWatch *watch = bot_watch_create(world);
    while (session_tick_until(session, arguments->ticks)) {
        bot_watch_tick(watch, world);
        if (arguments->trace)
            trace_print(world);
    }
    *stop = bot_explain(world, watch);
    bot_watch_free(watch);
}

// The session only borrows the world, because autoplay_next reads the result from it. Returns false
// when the replay could not be saved.
static bool play_stage(const Arguments *arguments, Autoplay *autoplay, const GameData *data,
                       Journal *journal, BotStop *stop) {
    SessionOptions options = session_bot_options(arguments->skill);
    options.level_text = arguments->record ? &autoplay->stage.text : NULL;
    options.defs_text = &data->defs->source;
    Session *session = session_create(autoplay->world, &options);
    play_level(arguments, session, stop);
    const bool saved = bot_record_level(journal, autoplay->run, session, arguments);
    autoplay->world = session_release_world(session);
    return saved;
}

static json_t *dealt_json(const float dealt[DEALT_COUNT]) {
    return json_pack("{s:o, s:o, s:o}", "slam", jsonl_float(dealt[DEALT_SLAM]), "shot",
                     jsonl_float(dealt[DEALT_SHOT]), "other", jsonl_float(dealt[DEALT_OTHER]));
}

// Adds its fields to the line, and returns that.
static json_t *with_fight(json_t *line, const FightTally *fight) {
    json_object_set_new(line, "dealt", dealt_json(fight->dealt));
    json_object_set_new(line, "boss_dealt", dealt_json(fight->boss_dealt));
    json_object_set_new(line, "best_chain", json_integer(fight->best_chain));
    return line;
}

// `line` has the first fields of the JSON, and is NULL without --json.
static void print_result(const World *world, const BotStop *stop, json_t *line) {
    if (line) {
        json_object_update_new(line, headless_result_json(world));
        bot_stop_add_json(line, stop);
        const FightTally fight = fight_tally_of(&world->progress);
        jsonl_print(with_fight(line, &fight));
    } else {
        headless_print_result(world, false);
    }
}

static Status play_one_level(const Arguments *arguments) {
    Headless headless;
    bool done = headless_open(&headless, arguments, session_bot_options(arguments->skill));
    if (done) {
        BotStop stop;
        play_level(arguments, headless.session, &stop);
        done = headless_save_recording(headless.session, arguments);
        print_result(session_world(headless.session), &stop,
                     arguments->json ? json_object() : NULL);
        bot_stop_print(&stop, arguments->operands.items[0]);
    }
    headless_close(&headless);
    return done ? STATUS_OK : STATUS_FAILED;
}

// `scrap` is the purse, which does not yet have what was picked up in a level being printed.
static void add_route_json(json_t *line, const RunState *state) {
    const DescentState *descent = &state->descent;
    json_object_set_new(line, "scrap", json_integer(descent->scrap));
    json_object_set_new(line, "terms", json_integer(descent->terms));
    json_object_set_new(line, "rule", descent->rule[0] ? jsonl_text(descent->rule) : json_null());
}

static void add_stop_json(json_t *line, const Autoplay *autoplay) {
    const RunState *state = &autoplay->run->state;
    json_object_set_new(line, "stop", json_string(STOP_NAMES[descent_stop(state)]));
    json_object_set_new(line, "lane", json_integer(state->descent.lane));
    json_object_set_new(line, "scrap_found", json_integer(autoplay->world->progress.scrap));
    add_route_json(line, state);
}

static void print_stage(const Autoplay *autoplay, const BotStop *stop, bool json) {
    const char *name = path_name(autoplay->stage.path);
    json_t *line = NULL;
    if (json)
        line = json_pack("{s:i, s:o}", "stage", autoplay->run->state.stage + 1, "level",
                         jsonl_text(name));
    else
        printf("%s: ", name);
    const RunState *state = &autoplay->run->state;
    const bool has_route = mode_def(state->mode)->has_route;
    if (has_route && json)
        add_stop_json(line, autoplay);
    print_result(autoplay->world, stop, line);
    if (has_route && !json)
        printf("  stop %s, scrap %d + %d, terms %d%s%s\n", STOP_NAMES[descent_stop(state)],
               state->descent.scrap, autoplay->world->progress.scrap, state->descent.terms,
               state->descent.rule[0] ? ", rule " : "", state->descent.rule);
}

// An upgrade that was taken twice is named twice.
static json_t *upgrades_json(const Loadout *loadout) {
    json_t *names = json_array();
    for (int i = 0; i < loadout->upgrade_count; i++)
        for (int stack = 0; stack < loadout->upgrades[i].stacks; stack++)
            json_array_append_new(names, jsonl_text(loadout->upgrades[i].name));
    return names;
}

static json_t *run_json(const RunState *state, const Defs *defs, Outcome outcome, int won,
                        Hash hash) {
    const Loadout chosen = loadout_without_rules(&state->loadouts[0], defs);
    json_t *run = json_object();
    json_object_set_new(run, "mode", json_string(MODE_NAMES[state->mode]));
    json_object_set_new(run, "result", json_string(OUTCOME_NAMES[outcome]));
    json_object_set_new(run, "ticks", json_integer(state->ticks));
    json_object_set_new(run, "score", json_integer(state->score));
    json_object_set_new(run, "kills", json_integer(state->kills));
    json_object_set_new(run, "damage_taken", json_integer(state->damage_taken));
    json_object_set_new(run, "levels_won", json_integer(won));
    json_object_set_new(run, "deaths", json_integer(state->deaths));
    json_object_set_new(run, "upgrades", upgrades_json(&chosen));
    if (mode_def(state->mode)->has_route)
        add_route_json(run, state);
    json_object_set_new(run, "hash", jsonl_hash(hash));
    return run;
}

// The hash covers the final state of every level played.
static void print_run(const Run *run, Outcome last, int won, Hash hash, const FightTally *fight,
                      bool json) {
    const RunState *state = &run->state;
    const Outcome outcome = state->outcome == OUTCOME_WON ? OUTCOME_WON : last;
    if (json)
        jsonl_print(with_fight(run_json(state, run->defs, outcome, won, hash), fight));
    else
        printf("%s %s after %d ticks (%.1f min): levels won %d, deaths %d, score %" PRId64
               ", kills %d, "
               "damage taken %d\n",
               MODE_NAMES[state->mode], OUTCOME_NAMES[outcome], state->ticks,
               (double)state->ticks / (60 * TICKS_PER_SECOND), won, state->deaths, state->score,
               state->kills, state->damage_taken);
}

static bool play_run(const Arguments *arguments, Run *run, const GameData *data,
                     Diagnostics *diagnostics) {
    Autoplay autoplay = {.run = run, .goes_on = cli_has(arguments, FLAG_GO_ON)};
    Hash hash = HASH_START;
    Outcome last = OUTCOME_UNFINISHED;
    int won = 0;
    FightTally fight = {0};
    bool saved = true;
    Journal *journal = journal_create();
    while (saved && autoplay_next(&autoplay, diagnostics)) {
        BotStop stop;
        saved = play_stage(arguments, &autoplay, data, journal, &stop);
        print_stage(&autoplay, &stop, arguments->json);
        if (autoplay.world->progress.outcome == OUTCOME_LOST || !cli_has(arguments, FLAG_TICKS))
            bot_stop_print(&stop, autoplay.stage.path); // a run that was cut short needs no reason
        hash = hash_u64(hash, world_hash(autoplay.world));
        fight_tally_add(&fight, fight_tally_of(&autoplay.world->progress));
        last = autoplay.world->progress.outcome;
        won += last == OUTCOME_WON;
        if (last == OUTCOME_UNFINISHED) { // a retry would time out in the same way
            run_finish(run, autoplay.world);
            break;
        }
    }
    autoplay_free(&autoplay);
    journal_free(journal);
    if (!saved || diagnostics->errors > 0)
        return false;
    print_run(run, last, won, hash, &fight, arguments->json);
    return true;
}

static Status play_whole_mode(const Arguments *arguments) {
    RunState state = run_state(arguments->mode, arguments->seed, arguments->difficulty,
                               arguments->players, date_utc(time(NULL)));
    state.stage = max_int(arguments->depth - 1, 0);
    state.descent.terms = arguments->terms;
    GameData data;
    Diagnostics diagnostics = {0};
    const bool loaded = headless_load_pack(&data, arguments, NULL) &&
                        ship_flag_apply(arguments, data.defs, state.loadouts);
    const LevelSources sources = data_sources(&data, NULL);
    Run *run = loaded ? run_create(&state, &sources, &diagnostics) : NULL;
    const bool done = run && play_run(arguments, run, &data, &diagnostics);
    headless_print_diagnostics(&diagnostics);
    run_free(run);
    data_free(&data);
    return done ? STATUS_OK : STATUS_FAILED;
}

Status run_bot(const Arguments *arguments) {
    const ModeDef *mode = mode_def(arguments->mode);
    if (cli_has(arguments, FLAG_DEPTH) && !mode->takes_depth) {
        fputs("pushout: error: --depth says where a Descent starts: add --mode descent\n", stderr);
        return STATUS_USAGE;
    }
    return mode->single_level ? play_one_level(arguments) : play_whole_mode(arguments);
}
