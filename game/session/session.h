// A session is one level being played: commands go in, and ticks and events come out. It owns the
// world, the recording and the rewind buffer. Each ship has a seat, which says where its commands
// come from.
//
//     Session *session = session_create(world_create(level, &setup), &options);
//     for each tick:
//         session_submit(session, seat, command) for each person;
//         session_tick(session);
//         draw session_world(session), and play its events
//
// A session knows nothing of devices, sound, drawing or frame rates. The caller decides when a tick
// happens, so a personal setting such as hit-stop or game speed cannot change what a tick does.
#pragma once

#include "replay/playback.h"
#include "replay/recorder.h"
#include "replay/rewind.h"
#include "session/seats.h"

typedef struct Session Session;

// With all members zero, people have every seat and nothing is recorded.
typedef struct {
    SeatType seats[MAX_PLAYERS];
    Skill skill;          // for SEAT_BOT
    const Script *script; // for SEAT_SCRIPT; it must outlive the session

    // To record a replay, give the texts that the level and the definitions were read from. The
    // session copies them.
    const Text *level_text, *defs_text;
    bool rewindable;

    double (*clock)(void); // the time in seconds, for session_step_seconds; may be NULL
} SessionOptions;

// Options that give every seat to the bot.
SessionOptions session_bot_options(Skill skill);

// Takes ownership of the world. Its level and definitions must outlive the session.
Session *session_create(World *world, const SessionOptions *options);

// Opens a session in which a replay supplies the world and the commands of every seat. It takes the
// replay over. Returns NULL when that is NULL, and after errors, which name `path`.
Session *session_open_replay(Replay *replay, const char *path, Diagnostics *diagnostics);

void session_free(Session *session); // NULL is allowed

// Frees a session from session_create, and gives its world back to the caller.
World *session_release_world(Session *session);

// Sets a person's command for the next tick. It repeats on later ticks until it is replaced.
void session_submit(Session *session, int seat, Command command);

// Runs one tick. Returns false, with nothing changed, at the end of the script or the replay.
bool session_tick(Session *session);

// As session_tick, but also returns false once the level is decided or the world is at `last_tick`.
bool session_tick_until(Session *session, int last_tick);

// The same world throughout. Its `events` are those of the last tick.
const World *session_world(const Session *session);

// How long world_step took on the last tick, without the bot or the recording. Zero with no clock.
double session_step_seconds(const Session *session);

const Recorder *session_recorder(const Session *session); // NULL when it is not recording

// How many ticks session_rewind can go back. Zero unless the session is rewindable.
int session_rewind_available(const Session *session);

// Goes back by `ticks`, or as far as it can, and returns how far that was. The ticks that follow
// replace the rest of the recording.
int session_rewind(Session *session, int ticks);

// Hands over the play that led to the loss, up to its tick. NULL unless the session is rewindable
// and its world is lost, and after the first call.
Clip *session_take_last_seconds(Session *session);

// The replay and the position in it. NULL unless the session came from session_open_replay.
const Playback *session_playback(const Session *session);

// Moves a replay toward `tick`, simulating at most `budget` ticks. Returns true once it is there.
bool session_seek(Session *session, int tick, int budget);
