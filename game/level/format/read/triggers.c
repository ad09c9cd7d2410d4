// Reads the lines of [triggers].
#include "level/format/read/reader.h"

static const char EXAMPLE[] = "on enter hall: spawn ambush, close north";
static const LevelField EVERY = {"every", FIELD_NUMBER, "a number of seconds", .min = 0.05f,
                                 .max = MAX_TRIGGER_DELAY};
static const LevelField NAME = {"the name", FIELD_NAME, .help = "a name"};
static const LevelField TEXT = {"the text", FIELD_TEXT, .help = "text in quotes"};
static const LevelField PIECE = {"the piece", FIELD_TEXT, .help = "the name of a piece"};

// The words that may follow a condition.
typedef enum { WORD_AFTER, WORD_EVERY, WORD_ONCE, WORD_REPEAT, WORD_AND, WORD_OR } Keyword;
static const char *const KEYWORDS[] = {"after", "every", "once", "repeat", "and", "or"};

static bool accept_word(LevelReader *reader, Scan *scan, const char *word) {
    Scan ahead = *scan;
    scan_spaces(&ahead);
    scan_until(&ahead, " ,:", &reader->word);
    if (!string_equal_fold(reader->word.data, word))
        return false;
    *scan = ahead;
    return true;
}

static bool has_argument(Scan scan) {
    return !scan_done(scan) && !scan_accept(&scan, ":,");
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
    if (has_argument(*scan))
        return read_setting(reader, scan, field, setting);
    diagnose_error(reader->diagnostics, scan->place, "%s needs %s after it", after, field->help);
    return false;
}

static bool read_number(LevelReader *reader, Scan *scan, const char *after, NumberSort sort,
                        float *number) {
    const LevelField *field = &TRIGGER_NUMBERS[sort];
    Setting setting = {.number = field->usual};
    bool read = true;
    if (sort == NUMBER_PERCENT && has_argument(*scan)) {
        scan_spaces(scan);
        const Place place = scan->place;
        scan_until(scan, " :%", &reader->word);
        scan_accept(scan, "%");
        read = field_read(field, reader->word.data, place, &setting, NULL, reader->diagnostics);
    } else if (sort != NUMBER_NONE && (sort != NUMBER_STEP || has_argument(*scan))) {
        read = read_argument(reader, scan, after, field, &setting);
    }
    *number = setting.number;
    return read;
}

static bool name_follows(LevelReader *reader, Scan scan) {
    for (int i = 0; i < COUNT_OF(KEYWORDS); i++)
        if (accept_word(reader, &scan, KEYWORDS[i]))
            return false;
    return has_argument(scan);
}

static bool read_condition(LevelReader *reader, Scan *scan, ConditionSpec *condition) {
    int when = 0;
    condition->negated = accept_word(reader, scan, "not");
    if (!read_choice(reader, scan, "event", TRIGGER_EVENT_NAMES, WHEN_COUNT, &when))
        return false;
    condition->when = (TriggerEvent)when;
    scan_spaces(scan);
    condition->column = scan->place.column;
    const TriggerEventTraits *traits = &TRIGGER_EVENT_TRAITS[when];
    const bool named =
        traits->optional_name ? name_follows(reader, *scan) : traits->subject != NAMES_NONE;
    Setting name = {0};
    if (named && !read_argument(reader, scan, TRIGGER_EVENT_NAMES[when], &NAME, &name))
        return false;
    condition->name = name.text;
    return read_number(reader, scan, TRIGGER_EVENT_NAMES[when], traits->number, &condition->number);
}

static bool read_conditions(LevelReader *reader, Scan *scan, TriggerSpec *trigger) {
    if (!accept_word(reader, scan, "on")) {
        diagnose_error(reader->diagnostics, scan->place, "a trigger starts with on, as in \"%s\"",
                       EXAMPLE);
        return false;
    }
    bool alternative = false;
    do {
        if (trigger->condition_count == MAX_CONDITIONS) {
            diagnose_error(reader->diagnostics, scan->place,
                           "a trigger takes at most %d conditions: let others add to a counter",
                           MAX_CONDITIONS);
            return false;
        }
        ConditionSpec *condition = &trigger->conditions[trigger->condition_count++];
        condition->alternative = alternative;
        if (!read_condition(reader, scan, condition))
            return false;
        alternative = accept_word(reader, scan, KEYWORDS[WORD_OR]);
    } while (alternative || accept_word(reader, scan, KEYWORDS[WORD_AND]));
    return true;
}

static const char *fault_of_word(int word, const bool *met) {
    if (word < 0)
        return "expected and, or, after, every, once, repeat, or a : and then the actions";
    if (word >= WORD_AND)
        return "the conditions come first, and then after, every, once or repeat";
    if (met[word])
        return "this is repeated: remove one";
    return word >= WORD_ONCE && (met[WORD_ONCE] || met[WORD_REPEAT])
               ? "a trigger takes once or repeat, not both"
               : NULL;
}

static bool check_timing(LevelReader *reader, const TriggerSpec *trigger, const Place *places) {
    const ConditionSpec *first = &trigger->conditions[0];
    if (TRIGGER_EVENT_TRAITS[first->when].number == NUMBER_SECONDS &&
        first->number + trigger->delay > MAX_TRIGGER_DELAY)
        diagnose_error(reader->diagnostics, places[WORD_AFTER],
                       "the time and its after add up to more than %d seconds", MAX_TRIGGER_DELAY);
    else if (trigger->every > 0 && trigger_spec_repeats(trigger))
        diagnose_error(reader->diagnostics, places[WORD_EVERY],
                       "this trigger fires each time anyway: remove every, or make it fire once");
    else
        return true;
    return false;
}

static bool read_timing(LevelReader *reader, Scan *scan, TriggerSpec *trigger) {
    bool met[COUNT_OF(KEYWORDS)] = {false};
    Place places[COUNT_OF(KEYWORDS)] = {scan->place, scan->place};
    while (!scan_accept(scan, ":")) {
        scan_spaces(scan);
        const Place place = scan->place;
        scan_until(scan, " ,:", &reader->word);
        const int word = string_find(reader->word.data, KEYWORDS, COUNT_OF(KEYWORDS));
        const char *fault = fault_of_word(word, met);
        if (fault) {
            diagnose_error(reader->diagnostics, place, "%s", fault);
            return false;
        }
        met[word] = true;
        places[word] = place;
        const LevelField *field = word == WORD_EVERY ? &EVERY : &TRIGGER_NUMBERS[NUMBER_SECONDS];
        Setting seconds = {0};
        if (word >= WORD_ONCE)
            trigger->recurrence = word == WORD_ONCE ? RECURRENCE_ONCE : RECURRENCE_REPEAT;
        else if (read_argument(reader, scan, KEYWORDS[word], field, &seconds))
            *(word == WORD_EVERY ? &trigger->every : &trigger->delay) = seconds.number;
        else
            return false;
    }
    return check_timing(reader, trigger, places);
}

static const LevelField *argument_field(const ActionTraits *traits, Scan scan) {
    if (traits->takes_text)
        return traits->optional_text && !has_argument(scan) ? NULL : &TEXT;
    return traits->takes_piece ? &PIECE : traits->subject != NAMES_NONE ? &NAME : NULL;
}

static const char *advice_on_extra_words(const ActionTraits *traits) {
    return traits->takes_text  ? "put a hint in quotes, and a comma before the next action"
           : traits->teleports ? "teleport takes the name of an area, a teleporter or a checkpoint"
           : traits->subject != NAMES_NONE && traits->number == NUMBER_NONE
               ? "an action takes one name: put a comma before the next action"
               : "this action takes nothing more: put a comma before the next one";
}

static bool read_action(LevelReader *reader, Scan *scan) {
    int type = 0;
    Setting argument = {0}, speaker = {0};
    if (!read_choice(reader, scan, "action", ACTION_NAMES, DO_COUNT, &type))
        return false;
    scan_spaces(scan);
    ActionSpec action = {.type = (ActionType)type, .column = scan->place.column};
    const ActionTraits *traits = &ACTION_TRAITS[type];
    const char *verb = ACTION_NAMES[type];
    if (traits->takes_speaker && scan_peek(*scan) != '"' && has_argument(*scan) &&
        !read_setting(reader, scan, &NAME, &speaker))
        return false;
    const LevelField *field = argument_field(traits, *scan);
    if ((field && !read_argument(reader, scan, verb, field, &argument)) ||
        !read_number(reader, scan, verb, traits->number, &action.number))
        return false;
    action.text = argument.text;
    action.speaker = speaker.text;
    LIST_PUSH(&reader->blueprint->actions, action);
    if (scan_accept(scan, ",") || scan_done(*scan))
        return true;
    if (!read_wrong_comment_style(reader, scan))
        diagnose_error(reader->diagnostics, scan->place, "%s", advice_on_extra_words(traits));
    return false;
}

void read_trigger(LevelReader *reader, Scan scan) {
    Blueprint *blueprint = reader->blueprint;
    TriggerSpec trigger = {.first_action = blueprint->actions.count, .line = scan.place.line};
    if (!reader_has_room(reader, scan.place, blueprint->triggers.count, "triggers") ||
        !read_conditions(reader, &scan, &trigger) || !read_timing(reader, &scan, &trigger))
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
