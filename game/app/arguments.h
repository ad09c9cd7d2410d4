// The command line as plain fields, which cli.h fills in and the commands read.
#pragma once

#include "bot/bot.h"
#include "level/generate/generate.h"
#include "modes/mode.h"

typedef enum {
    STATUS_OK = 0,     // the command did its job, even if the game was lost
    STATUS_FAILED = 1, // bad input or a failed verification
    STATUS_USAGE = 2,
} Status;

typedef enum {
    FLAG_SEED,
    FLAG_DIFFICULTY,
    FLAG_PLAYERS,
    FLAG_SHIP,
    FLAG_SKILL,
    FLAG_CAMPAIGN,
    FLAG_MODE,
    FLAG_CHALLENGE,
    FLAG_PACK,
    FLAG_DEPTH,
    FLAG_LANE,
    FLAG_KIND,
    FLAG_TERMS,
    FLAG_GO_ON,
    FLAG_TICKS,
    FLAG_TICK,
    FLAG_FRAMES,
    FLAG_EVERY,
    FLAG_INPUT,
    FLAG_OUTPUT,
    FLAG_RECORD,
    FLAG_RACE,
    FLAG_HITBOXES,
    FLAG_INSPECT,
    FLAG_WHOLE,
    FLAG_SIZE,
    FLAG_WALLS,
    FLAG_SITE,
    FLAG_TRACE,
    FLAG_VERIFY,
    FLAG_PLAY,
    FLAG_PROOF,
    FLAG_SAVE_PROOF,
    FLAG_JSON,
    FLAG_COUNT
} Flag;

#define FLAG_BIT(flag) ((uint64_t)1 << (flag))

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    const char *operands; // as the help shows them
    const char *summary;
    int min_operands, max_operands;
    uint64_t flags, required_flags; // of FLAG_BIT
    Status (*run)(const Arguments *arguments);
} Subcommand;

// Strings point into argv. A flag that was left out has its default.
struct Arguments {
    const Subcommand *command; // NULL only for the general --help and for --version
    LIST(const char *) operands;
    uint64_t given; // of FLAG_BIT
    bool help, version;

    uint64_t seed;
    Difficulty difficulty;
    int players;
    const char *ship; // NULL when left out
    Skill skill;
    Mode mode;     // a single level unless --campaign or --mode was given
    int challenge; // the index that --challenge gives
    int depth;     // 0 when left out
    int lane;      // from 0
    GeneratedKind kind;
    int terms;
    int ticks, tick, frames, every;
    int width, height;
    const char *input, *output, *record, *walls, *inspect, *proof; // NULL when left out
    const char *race, *site;                                       // likewise
    const char *pack; // from --pack, or from a PACK in place of the LEVEL; likewise
    bool hitboxes, whole, trace, verify, play, save_proof, json;
};

static inline bool cli_has(const Arguments *arguments, Flag flag) {
    return (arguments->given & FLAG_BIT(flag)) != 0;
}
