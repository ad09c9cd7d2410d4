#include "replay/chunks.h"
#include "replay/replay.h"

const char CHUNK_TAGS[CHUNK_COUNT][CHUNK_TAG_SIZE + 1] = {
    "SUMM", "SETU", "SHIP", "ARMS", "PACK", "LEVL", "DEFS", "CMDS", "HASH", "KEYF", "END.",
};

static void put_chunk(Text *out, ReplayChunk chunk, Text *body) {
    chunk_put(out, CHUNK_TAGS[chunk], body);
}

static void put_int(Text *out, int64_t value) {
    bytes_put_counts(out, &value, 1);
}

static void put_packed(Text *out, const Text *plain) {
    bytes_put_number(out, plain->length);
    bytes_pack(plain, out);
}

static void put_summary(Text *out, const ReplaySummary *summary) {
    const ReplayLabel *label = &summary->label;
    bytes_put_string(out, summary->title);
    bytes_put_string(out, label->mode);
    bytes_put_number(out, (uint64_t)label->time);
    const int64_t numbers[] = {
        summary->rules,        (int)summary->difficulty, summary->player_count, summary->length,
        (int)summary->outcome, summary->score,           summary->ticks,        label->stage,
        label->run_score,      label->run_ticks,         label->assisted,       label->unranked,
    };
    bytes_put_counts(out, numbers, COUNT_OF(numbers));
}

static void put_setup(Text *out, const Replay *replay) {
    bytes_put_number(out, replay->setup.seed);
    put_int(out, replay->setup.invulnerable);
    put_int(out, replay->setup.escalation);
    put_int(out, replay->starts_at_keyframe);
    for (int player = 0; player < replay->setup.player_count; player++) {
        const Loadout *loadout = &replay->setup.loadouts[player];
        put_int(out, loadout->hp);
        for (int i = 0; i < loadout->upgrade_count; i++) {
            bytes_put_string(out, loadout->upgrades[i].name);
            put_int(out, loadout->upgrades[i].stacks);
        }
        bytes_put_string(out, "");
    }
}

// False, with nothing put, when every player has the default.
static bool put_ships(Text *out, const Setup *setup) {
    bool chosen = false;
    for (int player = 0; player < setup->player_count; player++)
        chosen |= setup->loadouts[player].ship[0] != '\0';
    for (int player = 0; chosen && player < setup->player_count; player++)
        bytes_put_string(out, setup->loadouts[player].ship);
    return chosen;
}

// False, with nothing put, when none is carried.
static bool put_weapons(Text *out, const Setup *setup) {
    bool any = false;
    for (int player = 0; player < setup->player_count; player++) {
        for (int place = 0; place < CARRIED_WEAPONS; place++) {
            const CarriedWeapon *weapon = &setup->loadouts[player].weapons[place];
            any |= weapon->name[0] != '\0';
            bytes_put_string(out, weapon->name);
            put_int(out, weapon->ammo);
        }
    }
    if (!any)
        text_clear(out);
    return any;
}

static void put_commands(Text *out, const Replay *replay) {
    Text plain = {0};
    for (int i = 0; i < replay->commands.count; i++) {
        const Command *command = &replay->commands.items[i];
        bytes_put_fixed(&plain, (uint8_t)command->move_x, 1);
        bytes_put_fixed(&plain, (uint8_t)command->move_y, 1);
        bytes_put_fixed(&plain, command->aim, 2);
        bytes_put_fixed(&plain, command->buttons, 1);
    }
    put_packed(out, &plain);
    text_free(&plain);
}

static void put_hashes(Text *out, const Replay *replay) {
    for (int i = 0; i < replay->checks.count; i++)
        bytes_put_fixed(out, replay->checks.items[i], 2);
    for (int i = 0; i < replay->hashes.count; i++)
        bytes_put_fixed(out, replay->hashes.items[i], 8);
}

void replay_write(const Replay *replay, Text *out) {
    text_format(out, REPLAY_MAGIC "%d\n", REPLAY_FORMAT);
    Text body = {0};
    put_summary(&body, &replay->summary);
    put_chunk(out, CHUNK_SUMMARY, &body);
    put_setup(&body, replay);
    put_chunk(out, CHUNK_SETUP, &body);
    if (put_ships(&body, &replay->setup))
        put_chunk(out, CHUNK_SHIPS, &body);
    if (put_weapons(&body, &replay->setup))
        put_chunk(out, CHUNK_WEAPONS, &body);
    if (replay->pack.id[0]) {
        bytes_put_string(&body, replay->pack.id);
        bytes_put_string(&body, replay->pack.title);
        put_chunk(out, CHUNK_PACK, &body);
    }
    put_packed(&body, &replay->level_text);
    put_chunk(out, CHUNK_LEVEL, &body);
    put_packed(&body, &replay->defs_text);
    put_chunk(out, CHUNK_DEFS, &body);
    put_commands(&body, replay);
    put_chunk(out, CHUNK_COMMANDS, &body);
    put_hashes(&body, replay);
    put_chunk(out, CHUNK_HASHES, &body);
    for (int i = 0; i < replay->keyframes.count; i++) {
        const Keyframe *keyframe = &replay->keyframes.items[i];
        put_int(&body, keyframe->tick);
        bytes_put_number(&body, keyframe->size);
        text_add_bytes(&body, keyframe->packed.data, keyframe->packed.length);
        put_chunk(out, CHUNK_KEYFRAME, &body);
    }
    put_chunk(out, CHUNK_END, &body);
    text_free(&body);
}
