#include "session/session.h"

#include "session/defeat.h"

struct Session {
    World *world; // the playback's own, when there is one

    // Live play.
    Seats seats;
    int ticks; // since the session began, less those that were rewound
    Recorder *recorder;
    Rewind *rewind;
    Clip *last_seconds; // before the latest loss
    double (*clock)(void);
    double step_seconds;

    // A replay. The playback steps the world itself, because it also resynchronises it.
    Replay *replay;
    Playback *playback;
};

SessionOptions session_bot_options(Skill skill) {
    SessionOptions options = {.skill = skill};
    for (int seat = 0; seat < MAX_PLAYERS; seat++)
        options.seats[seat] = SEAT_BOT;
    return options;
}

Session *session_create(World *world, const SessionOptions *options) {
    Session *session = NEW(Session);
    *session = (Session){.world = world,
                         .seats = seats_create(options->seats, options->skill, options->script),
                         .clock = options->clock};
    if (options->level_text)
        session->recorder = recorder_create(world, options->level_text, options->defs_text);
    if (options->rewindable)
        session->rewind = rewind_create();
    return session;
}

Session *session_open_replay(Replay *replay, const char *path, Diagnostics *diagnostics) {
    Playback *playback = replay ? playback_create(replay, path, diagnostics) : NULL;
    if (!playback) {
        replay_free(replay);
        return NULL;
    }
    Session *session = NEW(Session);
    *session = (Session){.world = playback->world, .replay = replay, .playback = playback};
    return session;
}

World *session_release_world(Session *session) {
    World *world = session->world;
    seats_reset(&session->seats);
    recorder_free(session->recorder);
    rewind_free(session->rewind);
    clip_free(session->last_seconds);
    free(session);
    return world;
}

void session_free(Session *session) {
    if (!session)
        return;
    if (session->playback) {
        playback_free(session->playback);
        replay_free(session->replay);
        free(session);
    } else {
        world_free(session_release_world(session));
    }
}

void session_submit(Session *session, int seat, Command command) {
    session->seats.submitted[seat] = command;
}

static double read_clock(const Session *session) {
    return session->clock ? session->clock() : 0;
}

// The world runs on after a loss, so the clip is copied before that can push it out of the rewind.
static void keep_last_seconds(Session *session) {
    const Progress *progress = &session->world->progress;
    if (progress->outcome != OUTCOME_LOST || progress->tick != progress->end_tick)
        return;
    clip_free(session->last_seconds);
    session->last_seconds = rewind_clip(session->rewind, DEATH_REPLAY_TICKS);
}

bool session_tick(Session *session) {
    if (session->playback)
        return playback_step(session->playback);

    Command commands[MAX_PLAYERS] = {{0}};
    if (!seats_read(&session->seats, session->world, session->ticks, commands))
        return false;
    if (session->rewind)
        rewind_record(session->rewind, session->world, commands);
    const double start = read_clock(session);
    world_step(session->world, commands);
    session->step_seconds = read_clock(session) - start;
    if (session->recorder)
        recorder_add(session->recorder, session->world, commands);
    if (session->rewind)
        keep_last_seconds(session);
    session->ticks++;
    return true;
}

bool session_tick_until(Session *session, int last_tick) {
    const Progress *progress = &session->world->progress;
    return progress->outcome == OUTCOME_UNFINISHED && progress->tick < last_tick &&
           session_tick(session);
}

const World *session_world(const Session *session) {
    return session->world;
}

double session_step_seconds(const Session *session) {
    return session->step_seconds;
}

const Recorder *session_recorder(const Session *session) {
    return session->recorder;
}

int session_rewind_available(const Session *session) {
    return session->rewind ? rewind_available(session->rewind) : 0;
}

int session_rewind(Session *session, int ticks) {
    const int rewound = session->rewind ? rewind_back(session->rewind, session->world, ticks) : 0;
    if (rewound > 0) {
        session->ticks -= rewound;
        seats_reset(&session->seats); // the bots remember a future that will not happen
    }
    return rewound;
}

Clip *session_take_last_seconds(Session *session) {
    if (session->world->progress.outcome != OUTCOME_LOST)
        return NULL;
    Clip *clip = session->last_seconds;
    session->last_seconds = NULL;
    // A death replay makes a second world, so a crowded level gives up its history for it.
    if (clip && rewind_bytes(session->rewind) > REWIND_BUDGET / 2) {
        rewind_free(session->rewind);
        session->rewind = rewind_create();
    }
    return clip;
}

const Playback *session_playback(const Session *session) {
    return session->playback;
}

bool session_seek(Session *session, int tick, int budget) {
    return playback_seek(session->playback, tick, budget);
}
