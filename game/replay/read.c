#include <limits.h>
#include <string.h>

#include "base/os/file.h"
#include "base/text/unicode.h"
#include "replay/chunks.h"
#include "replay/replay.h"

enum { MAX_HP = 999, MAX_STAGE_LABEL = 1 << 20, SUMMARY_MAX_BYTES = 512 };

static const char *const CHUNK_WORDS[CHUNK_COUNT] = {
    "summary",     "setup",    "ships",  "weapons",   "pack", "level",
    "definitions", "commands", "hashes", "keyframes", "end",
};

static void get_summary(ByteReader *in, Replay *replay) {
    ReplaySummary *summary = &replay->summary;
    ReplayLabel *label = &summary->label;
    bytes_get_string(in, summary->title, sizeof summary->title);
    bytes_get_string(in, label->mode, sizeof label->mode);
    label->time = (int64_t)(bytes_get_number(in) & INT64_MAX);
    summary->rules = bytes_get_int(in, 0, INT_MAX);
    summary->difficulty = (Difficulty)bytes_get_int(in, 0, DIFFICULTY_COUNT - 1);
    summary->player_count = bytes_get_int(in, 1, MAX_PLAYERS);
    summary->length = bytes_get_int(in, 0, REPLAY_MAX_TICKS);
    summary->outcome = (Outcome)bytes_get_int(in, 0, OUTCOME_COUNT - 1);
    summary->score = bytes_get_int(in, 0, INT_MAX);
    summary->ticks = bytes_get_int(in, 0, INT_MAX);
    label->stage = bytes_get_int(in, 0, MAX_STAGE_LABEL);
    label->run_score = bytes_get_total(in);
    label->run_ticks = bytes_get_int(in, 0, INT_MAX);
    label->assisted = bytes_get_int(in, 0, 1);
    label->unranked = bytes_get_int(in, 0, 1);
}

static void get_loadout(ByteReader *in, Loadout *loadout) {
    loadout->hp = bytes_get_int(in, 0, MAX_HP);
    for (;;) {
        char name[NAME_SIZE];
        bytes_get_string(in, name, sizeof name);
        if (name[0] == '\0')
            return;
        loadout_add(loadout, name, bytes_get_int(in, 0, MAX_STACKS));
    }
}

static void get_setup(ByteReader *in, Replay *replay) {
    Setup *setup = &replay->setup;
    setup->difficulty = replay->summary.difficulty;
    setup->player_count = replay->summary.player_count;
    setup->seed = bytes_get_number(in);
    setup->invulnerable = bytes_get_int(in, 0, 1);
    setup->escalation = bytes_get_int(in, 0, MAX_ESCALATION);
    replay->starts_at_keyframe = bytes_get_int(in, 0, 1);
    for (int player = 0; player < setup->player_count; player++)
        get_loadout(in, &setup->loadouts[player]);
}

static void get_ships(ByteReader *in, Replay *replay) {
    for (int player = 0; player < replay->setup.player_count; player++)
        bytes_get_string(in, replay->setup.loadouts[player].ship, NAME_SIZE);
}

static void get_weapons(ByteReader *in, Replay *replay) {
    for (int player = 0; player < replay->setup.player_count; player++) {
        for (int place = 0; place < CARRIED_WEAPONS; place++) {
            CarriedWeapon *weapon = &replay->setup.loadouts[player].weapons[place];
            bytes_get_string(in, weapon->name, sizeof weapon->name);
            weapon->ammo = bytes_get_int(in, 0, INT_MAX);
        }
    }
}

static void get_pack(ByteReader *in, Replay *replay) {
    bytes_get_string(in, replay->pack.id, sizeof replay->pack.id);
    bytes_get_string(in, replay->pack.title, sizeof replay->pack.title);
    Text printable = {0};
    text_add_printable(&printable, replay->pack.title);
    string_set(replay->pack.title, sizeof replay->pack.title, text_string(&printable));
    text_free(&printable);
}

static void get_packed(ByteReader *in, int min_size, int max_size, Text *plain) {
    const size_t size = (size_t)bytes_get_int(in, min_size, max_size);
    if (!in->failed && !bytes_unpack(*in, size, plain))
        in->failed = true;
}

static void get_level(ByteReader *in, Replay *replay) {
    get_packed(in, 0, LEVEL_MAX_BYTES, &replay->level_text);
}

static void get_defs(ByteReader *in, Replay *replay) {
    get_packed(in, 0, LEVEL_MAX_BYTES, &replay->defs_text);
}

static void get_commands(ByteReader *in, Replay *replay) {
    const int count = replay->summary.length * replay->summary.player_count;
    Text plain = {0};
    get_packed(in, count * COMMAND_SIZE, count * COMMAND_SIZE, &plain);
    ByteReader bytes = bytes_reader(&plain);
    for (int i = 0; i < count && !in->failed; i++) {
        Command command;
        command.move_x = (int8_t)bytes_get_fixed(&bytes, 1);
        command.move_y = (int8_t)bytes_get_fixed(&bytes, 1);
        command.aim = (uint16_t)bytes_get_fixed(&bytes, 2);
        command.buttons = (uint8_t)bytes_get_fixed(&bytes, 1);
        LIST_PUSH(&replay->commands, command);
    }
    text_free(&plain);
}

static void get_hashes(ByteReader *in, Replay *replay) {
    for (int i = 0; i < replay->summary.length && !in->failed; i++)
        LIST_PUSH(&replay->checks, (uint16_t)bytes_get_fixed(in, 2));
    for (int i = 0; i <= replay->summary.length / HASH_INTERVAL && !in->failed; i++)
        LIST_PUSH(&replay->hashes, bytes_get_fixed(in, 8));
}

static void get_keyframe(ByteReader *in, Replay *replay) {
    size_t room = REPLAY_MAX_KEYFRAME_BYTES;
    const int count = replay->keyframes.count;
    for (int i = 0; i < count; i++)
        room -= replay->keyframes.items[i].size;
    in->failed |= count >= REPLAY_MAX_KEYFRAMES;

    Keyframe keyframe = {0};
    keyframe.tick = count == 0 ? bytes_get_int(in, 0, 0)
                               : bytes_get_int(in, replay->keyframes.items[count - 1].tick + 1,
                                               replay->summary.length);
    keyframe.size = (size_t)bytes_get_int(in, 0, (int)room);
    text_add_bytes(&keyframe.packed, in->data, in->left);
    LIST_PUSH(&replay->keyframes, keyframe);
}

static void (*const GETTERS[CHUNK_END])(ByteReader *in, Replay *replay) = {
    get_summary, get_setup, get_ships,    get_weapons, get_pack,
    get_level,   get_defs,  get_commands, get_hashes,  get_keyframe,
};

static bool next_is(ByteReader file, ReplayChunk chunk) {
    return file.left >= CHUNK_TAG_SIZE && memcmp(file.data, CHUNK_TAGS[chunk], CHUNK_TAG_SIZE) == 0;
}

// The CRC does not cover the tag, so a tag that is one letter off a known one counts as damage.
static bool is_unknown_tag(const char *tag) {
    for (ReplayChunk chunk = 0; chunk < CHUNK_COUNT; chunk++) {
        int differences = 0;
        for (int i = 0; i < CHUNK_TAG_SIZE; i++)
            differences += tag[i] != CHUNK_TAGS[chunk][i];
        if (differences <= 1)
            return false;
    }
    return true;
}

// Passes over whole chunks that a later release wrote. It stops before a damaged one.
static void skip_unknown_chunks(ByteReader *file) {
    while (file->left >= CHUNK_TAG_SIZE && is_unknown_tag(file->data)) {
        ByteReader ahead = *file;
        if (chunk_take(&ahead).body.failed)
            return;
        *file = ahead;
    }
}

static bool read_chunk(ByteReader *file, ReplayChunk chunk, Replay *replay, Place place,
                       Diagnostics *diagnostics) {
    // After a wrong tag the size means nothing, and the file is corrupt rather than cut short.
    const bool wrong_tag = file->left >= CHUNK_HEAD_SIZE && !next_is(*file, chunk);
    ByteReader body = wrong_tag ? (ByteReader){.failed = true} : chunk_take(file).body;
    if (file->failed) {
        diagnose_error(diagnostics, place, "the replay is cut short, in its %s",
                       CHUNK_WORDS[chunk]);
        return false;
    }
    if (!body.failed && chunk != CHUNK_END)
        GETTERS[chunk](&body, replay);
    if (body.failed)
        diagnose_error(diagnostics, place, "the replay is corrupt, in its %s", CHUNK_WORDS[chunk]);
    skip_unknown_chunks(file);
    return !body.failed;
}

static bool read_first_line(ByteReader *file, Place place, Diagnostics *diagnostics) {
    const size_t magic_size = strlen(REPLAY_MAGIC);
    if (memcmp(file->data, REPLAY_MAGIC, file->left < magic_size ? file->left : magic_size) != 0) {
        diagnose_error(diagnostics, place, "this is not a Pushout replay");
        return false;
    }
    bytes_take(file, magic_size);
    int format = 0, c = 0;
    while ((c = (int)bytes_get_fixed(file, 1)) >= '0' && c <= '9' && format < INT_MAX / 100)
        format = format * 10 + c - '0';
    if (file->failed)
        diagnose_error(diagnostics, place, "the replay is cut short, in its first line");
    else if (c != '\n' || format == 0)
        diagnose_error(diagnostics, place, "the replay is corrupt, in its first line");
    else if (format > REPLAY_FORMAT)
        diagnose_error(diagnostics, place,
                       "this replay has format %d, and needs a newer Pushout: this one reads %d",
                       format, REPLAY_FORMAT);
    else
        return true;
    return false;
}

Replay *replay_parse(const char *path, const char *bytes, size_t size, Diagnostics *diagnostics) {
    const Place place = {.path = path};
    ByteReader file = {size ? bytes : "", size, false};
    Replay *replay = NEW(Replay);
    bool whole = read_first_line(&file, place, diagnostics);
    for (ReplayChunk chunk = 0; chunk < CHUNK_COUNT && whole; chunk++) {
        if ((chunk == CHUNK_SHIPS || chunk == CHUNK_WEAPONS || chunk == CHUNK_PACK) &&
            !next_is(file, chunk))
            continue;
        do
            whole = read_chunk(&file, chunk, replay, place, diagnostics);
        while (whole && chunk == CHUNK_KEYFRAME && !next_is(file, CHUNK_END));
    }
    if (whole)
        return replay;
    replay_free(replay);
    return NULL;
}

Replay *replay_load(const char *path, Diagnostics *diagnostics) {
    Text bytes = {0};
    Replay *replay = file_read(path, REPLAY_MAX_BYTES, &bytes, diagnostics)
                         ? replay_parse(path, bytes.data, bytes.length, diagnostics)
                         : NULL;
    text_free(&bytes);
    return replay;
}

bool replay_parse_summary(const char *path, const char *bytes, size_t size, ReplaySummary *summary,
                          Diagnostics *diagnostics) {
    const Place place = {.path = path};
    ByteReader file = {size ? bytes : "", size, false};
    Replay replay = {0};
    const bool whole = read_first_line(&file, place, diagnostics) &&
                       read_chunk(&file, CHUNK_SUMMARY, &replay, place, diagnostics);
    *summary = whole ? replay.summary : (ReplaySummary){0};
    return whole;
}

bool replay_load_summary(const char *path, ReplaySummary *summary, Diagnostics *diagnostics) {
    Text start = {0};
    const bool whole = file_read_start(path, SUMMARY_MAX_BYTES, &start, diagnostics) &&
                       replay_parse_summary(path, start.data, start.length, summary, diagnostics);
    text_free(&start);
    return whole;
}
