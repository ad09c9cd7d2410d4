#include "replay/script.h"

#include "base/os/file.h"
#include "base/text/scan.h"
#include "base/text/source.h"
#include "base/text/value.h"
#include "replay/replay.h"

enum { SCRIPT_MAX_BYTES = 16 << 20, SCRIPT_MAX_ERRORS = 50 };

// The buttons come first, in the order of their bits.
typedef enum { WORD_FIRE, WORD_DASH, WORD_PULSE, WORD_SWAP, WORD_MOVE, WORD_AIM, WORD_COUNT } Word;
static const char *const WORDS[WORD_COUNT] = {"fire", "dash", "pulse", "swap", "move", "aim"};

#define MAX_NUMBER 1e6f

typedef struct {
    Scan scan;
    Text word;
    Vec2 move;
    float aim;
    unsigned words_seen; // a bit for each Word on this line
    Diagnostics *diagnostics;
} Line;

static Value next_value(Line *line, const char *key, const char *stops) {
    const Place place = line->scan.place;
    scan_until(&line->scan, stops, &line->word);
    return (Value){key, text_string(&line->word), place};
}

static bool read_number(Line *line, const char *key, const char *stops, float *number) {
    return value_number(next_value(line, key, stops), -MAX_NUMBER, MAX_NUMBER, number,
                        line->diagnostics);
}

static bool expect(Line *line, const char *characters, const char *message) {
    if (scan_accept(&line->scan, characters))
        return true;
    diagnose_error(line->diagnostics, line->scan.place, "%s", message);
    return false;
}

static bool read_move(Line *line) {
    const char *form = "move takes two numbers, as in move=0.7,-0.7";
    if (!expect(line, "=:", form) || !read_number(line, "move", " ,", &line->move.x) ||
        !expect(line, ",", form) || !read_number(line, "move", " ,", &line->move.y))
        return false;
    if (scan_peek(line->scan) != ',')
        return true;
    diagnose_error(line->diagnostics, line->scan.place, "%s: write a decimal point, not a comma",
                   form);
    return false;
}

static bool read_control(Line *line) {
    const Value value = next_value(line, "control", " =:");
    const int word = string_find(value.text, WORDS, WORD_COUNT);
    if (word < 0) {
        diagnose_unknown(line->diagnostics, value.place, "control", value.text, WORDS, WORD_COUNT);
        return false;
    }
    if (line->words_seen & 1u << word) {
        diagnose_error(line->diagnostics, value.place, "%s is on this line twice", WORDS[word]);
        return false;
    }
    line->words_seen |= 1u << word;
    if (word == WORD_MOVE)
        return read_move(line);
    if (word != WORD_AIM)
        return true;
    return expect(line, "=:", "aim takes an angle in degrees, as in aim=90") &&
           read_number(line, "aim", " ", &line->aim);
}

static bool read_step(Line *line, ScriptStep *step) {
    line->move = vec2(0, 0);
    line->words_seen = 0;
    scan_spaces(&line->scan);
    if (!value_int(next_value(line, "the number of ticks that starts a line", " "), 0,
                   REPLAY_MAX_TICKS, &step->ticks, line->diagnostics))
        return false;
    while (!scan_done(line->scan)) {
        scan_spaces(&line->scan);
        if (!read_control(line))
            return false;
    }
    step->command = command_make(line->move, line->aim, line->words_seen & ((1u << WORD_MOVE) - 1));
    return true;
}

bool script_parse(Script *script, const char *path, const char *bytes, size_t size,
                  Diagnostics *diagnostics) {
    const int errors = diagnostics->errors;
    *script = (Script){0};
    SourceFile source = {0};
    const int count =
        source_decode(&source, path, bytes, size, diagnostics) ? source.lines.count : 0;
    Line line = {.diagnostics = diagnostics};
    int total = 0;
    for (int i = 0; i < count && diagnostics->errors - errors < SCRIPT_MAX_ERRORS; i++) {
        const Scan start = scan_line(path, i + 1, source_line(&source, i));
        line.scan = start;
        ScriptStep step = {0};
        if (scan_is_comment(start) || !read_step(&line, &step))
            continue;
        total += step.ticks;
        if (total > REPLAY_MAX_TICKS) {
            diagnose_error(diagnostics, start.place, "the script is over the limit of %d ticks",
                           REPLAY_MAX_TICKS);
            break;
        }
        LIST_PUSH(script, step);
    }
    text_free(&line.word);
    source_free(&source);
    return diagnostics->errors == errors;
}

bool script_load(Script *script, const char *path, Diagnostics *diagnostics) {
    *script = (Script){0};
    Text bytes = {0};
    const bool loaded = file_read(path, SCRIPT_MAX_BYTES, &bytes, diagnostics) &&
                        script_parse(script, path, text_string(&bytes), bytes.length, diagnostics);
    text_free(&bytes);
    return loaded;
}
