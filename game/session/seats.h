// The seats of a live session, which produce each ship's command for a tick. Callers of a session
// need only SeatType.
#pragma once

#include "bot/bot.h"
#include "replay/script.h"

typedef enum {
    SEAT_PERSON, // the caller gives its commands to session_submit
    SEAT_BOT,
    SEAT_SCRIPT,
} SeatType;

typedef struct {
    SeatType types[MAX_PLAYERS];
    Command submitted[MAX_PLAYERS];

    Skill skill;
    BotTeam bots; // empty until a bot is first asked for a command

    const Script *script;
    int script_step;       // the index of the current step
    int script_step_start; // the tick on which that step began
} Seats;

Seats seats_create(const SeatType types[MAX_PLAYERS], Skill skill, const Script *script);

// Frees the bots and returns to the start of the script. Call it after the world has gone back in
// time, and when the seats are finished with.
void seats_reset(Seats *seats);

// Writes a command for each ship. `tick` counts from the start of the session. Returns false when
// the script has ended.
bool seats_read(Seats *seats, const World *world, int tick, Command commands[MAX_PLAYERS]);
