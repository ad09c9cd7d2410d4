// Reads the lines of [triggers] and [translations].
#include "level/format/read/reader.h"

static const char EXAMPLE[] = "on enter hall: spawn ambush, close north";
static const LevelField DELAY = {.key = "the time", .type = FIELD_NUMBER, .max = MAX_TRIGGER_DELAY};
static const LevelField EVERY = {
    .key = "every", .type = FIELD_NUMBER, .min = 0.05f, .max = MAX_TRIGGER_DELAY};
static const LevelField NAME = {.key = "the name", .type = FIELD_NAME};
static const LevelField TEXT = {.key = "the text", .type = FIELD_TEXT};

static const LevelField *name_field(NameSort subject) {
    return subject == NAMES_NONE ? NULL : &NAME;
}

static bool read_choice(LevelReader *reader, Scan *scan, const char *what, const char *const *names,
                        int count, int *choice) {
    scan_spaces(scan);
    const Place place = scan->place;
    scan_until(scan, " ,:=\"", &reader->word);
    return value_choice((Value){what, reader->word.data, place}, names, count, choice,
                        reader->diagnostics);
}

static bool read_argument(LevelReader *reader, Scan *scan, const char *after,
                          const LevelField *field, Setting *setting) {
    Scan ahead = *scan;
    if (!scan_done(ahead) && !scan_accept(&ahead, ":,"))
        return read_setting(reader, scan, field, setting);
    diagnose_error(reader->diagnostics, scan->place, "%s needs %s after it", after,
                   field == &NAME   ? "a name"
                   : field == &TEXT ? "text in quotes"
                                    : "a number of seconds");
    return false;
}

static bool read_timing(LevelReader *reader, Scan *scan, TriggerSpec *trigger) {
    static const char *const WORDS[] = {"after", "every"};
    bool met[COUNT_OF(WORDS)] = {false};
    while (!scan_accept(scan, ":")) {
        scan_spaces(scan);
        const Place place = scan->place;
        scan_until(scan, " ,:", &reader->word);
        const int word = string_find(reader->word.data, WORDS, COUNT_OF(WORDS));
        const bool repeats = TRIGGER_EVENT_TRAITS[trigger->when].repeats;
        const char *fault = word < 0    ? "expected after, every, or a : and then the actions"
                            : met[word] ? "this is repeated: remove one"
                            : repeats && word == 1 ? "a plate fires each time anyway: remove every"
                                                   : NULL;
        Setting seconds = {0};
        if (fault)
            diagnose_error(reader->diagnostics, place, "%s", fault);
        if (fault || !read_argument(reader, scan, WORDS[word], word ? &EVERY : &DELAY, &seconds))
            return false;
        met[word] = true;
        *(word ? &trigger->every : &trigger->delay) += seconds.number;
        if (trigger->delay > MAX_TRIGGER_DELAY) {
            diagnose_error(reader->diagnostics, place,
                           "the time and its after add up to more than %d seconds",
                           MAX_TRIGGER_DELAY);
            return false;
        }
    }
    return true;
}

static bool read_condition(LevelReader *reader, Scan *scan, TriggerSpec *trigger) {
    const Place place = scan->place;
    scan_until(scan, " :", &reader->word);
    if (!string_equal_fold(reader->word.data, "on")) {
        diagnose_error(reader->diagnostics, place, "a trigger starts with on, as in \"%s\"",
                       EXAMPLE);
        return false;
    }
    int when = 0;
    if (!read_choice(reader, scan, "event", TRIGGER_EVENT_NAMES, WHEN_COUNT, &when))
        return false;
    trigger->when = (TriggerEvent)when;
    scan_spaces(scan);
    trigger->column = scan->place.column;
    Setting argument = {0};
    const TriggerEventTraits *traits = &TRIGGER_EVENT_TRAITS[when];
    const LevelField *field = traits->takes_seconds ? &DELAY : name_field(traits->subject);
    if (field && !read_argument(reader, scan, TRIGGER_EVENT_NAMES[when], field, &argument))
        return false;
    trigger->name = argument.text;
    trigger->delay = argument.number;
    return read_timing(reader, scan, trigger);
}

static bool read_speaker(LevelReader *reader, Scan *scan, const char *action, Setting *speaker) {
    if (scan_peek(*scan) != '"')
        return read_argument(reader, scan, action, &NAME, speaker);
    diagnose_error(reader->diagnostics, scan->place,
                   "%s needs a speaker before the text, as in %s mara \"Hello\"", action, action);
    return false;
}

static bool read_action(LevelReader *reader, Scan *scan) {
    int type = 0;
    Setting argument = {0}, speaker = {0};
    if (!read_choice(reader, scan, "action", ACTION_NAMES, DO_COUNT, &type))
        return false;
    scan_spaces(scan);
    const int column = scan->place.column;
    const ActionTraits *traits = &ACTION_TRAITS[type];
    if (traits->takes_speaker && !read_speaker(reader, scan, ACTION_NAMES[type], &speaker))
        return false;
    scan_spaces(scan);
    const LevelField *field = traits->takes_text ? &TEXT : name_field(traits->subject);
    if (field && !read_argument(reader, scan, ACTION_NAMES[type], field, &argument))
        return false;
    LIST_PUSH(&reader->blueprint->actions,
              (ActionSpec){(ActionType)type, argument.text, column, speaker.text});
    if (scan_accept(scan, ",") || scan_done(*scan))
        return true;
    if (!read_wrong_comment_style(reader, scan))
        diagnose_error(reader->diagnostics, scan->place, "%s",
                       traits->takes_text
                           ? "put a hint in quotes, and a comma before the next action"
                           : "an action takes one name: put a comma before the next action");
    return false;
}

void read_trigger(LevelReader *reader, Scan scan) {
    Blueprint *blueprint = reader->blueprint;
    TriggerSpec trigger = {.first_action = blueprint->actions.count, .line = scan.place.line};
    if (!reader_has_room(reader, scan.place, blueprint->triggers.count, "triggers") ||
        !read_condition(reader, &scan, &trigger))
        return;
    int attempts = 0;
    do {
        if (attempts++ == MAX_TRIGGER_ACTIONS) {
            diagnose_error(reader->diagnostics, scan.place,
                           "a trigger takes at most %d actions: split it into two",
                           MAX_TRIGGER_ACTIONS);
            break;
        }
        if (!read_action(reader, &scan)) { // go on with the next, to report its errors too
            scan_until(&scan, ",\"", &reader->word);
            if (!scan_accept(&scan, ","))
                break;
        }
    } while (!scan_done(scan));
    trigger.action_count = blueprint->actions.count - trigger.first_action;
    if (trigger.action_count > 0)
        LIST_PUSH(&blueprint->triggers, trigger);
}

static bool read_quoted_text(LevelReader *reader, Scan *scan, Setting *text) {
    scan_spaces(scan);
    return (scan_peek(*scan) == '"' || scan_peek(*scan) == '\'') &&
           read_setting(reader, scan, &TEXT, text);
}

void read_translation(LevelReader *reader, Scan scan) {
    Blueprint *blueprint = reader->blueprint;
    const Place place = scan.place;
    const int errors_before = reader->diagnostics->errors;
    Setting original = {0}, translated = {0};
    scan_until(&scan, " \"'", &reader->word);
    string_lower(reader->word.data);
    const char *language = pool_add(&blueprint->strings, reader->word.data);
    if (!*language || !read_quoted_text(reader, &scan, &original) || !scan_accept(&scan, "=:") ||
        !read_quoted_text(reader, &scan, &translated) || !scan_done(scan)) {
        if (reader->diagnostics->errors == errors_before)
            diagnose_error(reader->diagnostics, scan.place,
                           "a translation is a language, the text, = and its translation: "
                           "fr \"Dock\" = \"Quai\"");
        return;
    }
    text_clear(&reader->word);
    text_format(&reader->word, "%s %s", language, original.text);
    const int earlier = string_index_find(&reader->translated, reader->word.data);
    if (earlier >= 0) {
        diagnose_error(reader->diagnostics, place,
                       "this translation is repeated: it is already on line %d, so remove one",
                       earlier);
    } else if (reader_has_room(reader, place, blueprint->translations.count, "translations")) {
        string_index_set(&reader->translated, pool_add(&blueprint->strings, reader->word.data),
                         place.line);
        LIST_PUSH(&blueprint->translations,
                  (TranslationLine){{language, original.text, translated.text}, place.line});
    }
}
