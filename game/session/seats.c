#include "session/seats.h"

#include <string.h>

Seats seats_create(const SeatType types[MAX_PLAYERS], Skill skill, const Script *script) {
    Seats seats = {.skill = skill, .script = script};
    memcpy(seats.types, types, sizeof seats.types);
    return seats;
}

void seats_reset(Seats *seats) {
    bot_team_free(&seats->bots);
    seats->script_step = seats->script_step_start = 0;
}

// The step that covers `tick`, or NULL past the end of the script.
static const ScriptStep *find_script_step(Seats *seats, int tick) {
    for (; seats->script_step < seats->script->count; seats->script_step++) {
        const ScriptStep *step = &seats->script->items[seats->script_step];
        if (tick - seats->script_step_start < step->ticks)
            return step;
        seats->script_step_start += step->ticks;
    }
    return NULL;
}

static Command ask_bot(Seats *seats, const World *world, int seat) {
    if (seats->bots.count == 0)
        seats->bots = bot_team_create(world, seats->skill);
    return bot_think(seats->bots.bots[seat], world);
}

bool seats_read(Seats *seats, const World *world, int tick, Command commands[MAX_PLAYERS]) {
    for (int seat = 0; seat < world->setup.player_count; seat++) {
        switch (seats->types[seat]) {
        case SEAT_PERSON:
            commands[seat] = seats->submitted[seat];
            break;
        case SEAT_BOT:
            commands[seat] = ask_bot(seats, world, seat);
            break;
        case SEAT_SCRIPT: {
            const ScriptStep *step = find_script_step(seats, tick);
            if (!step)
                return false;
            commands[seat] = step->command;
            break;
        }
        }
    }
    return true;
}
