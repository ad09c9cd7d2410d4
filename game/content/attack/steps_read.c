// Reads a list of steps, and the `name=value` parameters of a step or a stance.
#include <string.h>

#include "content/attack/syntax.h"

static const char *const AIM_NAMES[AIM_COUNT] = {"target", "facing", "fixed", "outward"};

typedef struct {
    Lexer lexer;
    Defs *defs;
    const char *key;
    StepTiming timing;
    int steps; // so far
} StepReader;

static StepParam read_parameter_name(Lexer *lexer, const char *owner, uint32_t allowed) {
    const char *names[PARAM_TOTAL];
    StepParam parameters[PARAM_TOTAL] = {0};
    int count = 0;
    for (StepParam parameter = 0; parameter < PARAM_TOTAL; parameter++) {
        if (allowed & 1u << parameter) {
            parameters[count] = parameter;
            names[count++] = PARAM_TRAITS[parameter].name;
        }
    }
    char what[2 * NAME_SIZE];
    snprintf(what, sizeof what, "%s parameter", owner);
    if (count == 0)
        lexer_fail(lexer, lexer->token.place, "%s takes no parameters", owner);
    return parameters[lexer_choice(lexer, what, names, count)];
}

void parameters_read(Lexer *lexer, const char *owner, uint32_t allowed, StepParams *parameters) {
    uint32_t given = 0;
    const uint32_t both_widths = TAKES_PARAM(GAP) | TAKES_PARAM(SPREAD);
    while (lexer_is_at_parameter(lexer)) {
        const Place place = lexer->token.place;
        const StepParam parameter = read_parameter_name(lexer, owner, allowed);
        const StepParamTraits *traits = &PARAM_TRAITS[parameter];
        if (given & 1u << parameter)
            lexer_fail(lexer, place, "%s is given twice; remove one", traits->name);
        given |= 1u << parameter;
        if ((given & both_widths) == both_widths)
            lexer_fail(lexer, place, "gap and spread both say how wide it is; remove one");
        lexer_accept(lexer, "=");
        const bool is_part = parameter == PARAM_FROM || parameter == PARAM_PART;
        if (parameter == PARAM_AIM)
            parameters->aim = (Aim)lexer_choice(lexer, "aim", AIM_NAMES, AIM_COUNT);
        else
            parameters->of[parameter] = formula_read(
                lexer, (FormulaRules){traits->name, traits->min, traits->max, false, is_part});
    }
}

static int read_product_kind(StepReader *reader, Product product) {
    Lexer *lexer = &reader->lexer;
    if (lexer->token.type != TOKEN_WORD || lexer_is_at_parameter(lexer))
        return NO_KIND;
    return product == MAKES_BULLETS     ? lexer_kind(lexer, SORT_BULLET)
           : product == MAKES_ENEMIES   ? lexer_kind(lexer, SORT_ENEMY)
           : product == MAKES_OBSTACLES ? lexer_kind(lexer, SORT_OBSTACLE)
                                        : NO_KIND;
}

static void read_deed(StepReader *reader, Step *step, Place place) {
    Lexer *lexer = &reader->lexer;
    const StepTraits *traits = &STEP_TRAITS[step->type];
    StepParams *parameters = &step->parameters;
    step->kind = read_product_kind(reader, traits->product);
    if (lexer->token.type == TOKEN_NUMBER && traits->parameters & TAKES_PARAM(COUNT))
        lexer_fail(lexer, lexer->token.place, "say what the number is, as in count=%s",
                   lexer->token.text);
    parameters->aim = AIM_COUNT;
    parameters_read(lexer, traits->name, traits->parameters, parameters);
    // A ring that followed the target would make a ragged spiral, but its hole is meant for them.
    if (parameters->aim == AIM_COUNT)
        parameters->aim =
            step->type == STEP_RING && !parameters->of[PARAM_HOLE] ? AIM_FIXED : AIM_TARGET;
    if (parameters->of[PARAM_LEAD] && parameters->aim != AIM_TARGET)
        lexer_fail(lexer, place, "lead needs aim=target");
    if (parameters->aim == AIM_OUTWARD && !parameters->of[PARAM_FROM])
        lexer_fail(lexer, place, "aim=outward needs from=, to name the part that fires");
    if (step->type == STEP_SHED && !parameters->of[PARAM_PART])
        lexer_fail(lexer, place, "say which part, as in shed part=left_claw");
}

static void read_control(StepReader *reader, Step *step) {
    const char *name = STEP_TRAITS[step->type].name;
    FormulaRules rules = {name, ANY_VALUE};
    if (step->type == STEP_REPEAT)
        rules = (FormulaRules){name, 0, MAX_ATTACK_WORK, .steady = true};
    else if (step->type != STEP_IF && step->type != STEP_UNLESS)
        rules = (FormulaRules){name, step->type == STEP_EVERY ? 0.01f : 0, LONGEST_SECONDS,
                               .steady = true};
    step->value = formula_read(&reader->lexer, rules);
    if (step->type != STEP_WAIT)
        lexer_expect(&reader->lexer, ":", "and then the steps that it governs");
}

static StepType read_type(StepReader *reader, int loops) {
    Lexer *lexer = &reader->lexer;
    const Place place = lexer->token.place;
    const char *names[STEP_TYPE_COUNT];
    for (StepType type = 0; type < STEP_TYPE_COUNT; type++)
        names[type] = STEP_TRAITS[type].name;
    if (lexer->token.type == TOKEN_END)
        lexer_fail(lexer, place, "a step is missing here; a list has to fit on one line");
    else if (lexer->token.type == TOKEN_NUMBER)
        lexer_fail(lexer, place,
                   "a step starts with a word; a decimal has a point, as in 0.5, and values for "
                   "the difficulties are written 3/5/8");
    const StepType type = (StepType)lexer_choice(lexer, "step", names, STEP_TYPE_COUNT);
    if (reader->timing != STEPS_TIMED && (type == STEP_WAIT || type == STEP_EVERY))
        lexer_fail(lexer, place, "%s happens in one tick, so it cannot hold %s", reader->key,
                   names[type]);
    else if (reader->timing == STEPS_AT_DEATH && !STEP_TRAITS[type].after_death)
        lexer_fail(lexer, place, "a dead enemy cannot %s; it can use shot, fan, ring and lob",
                   names[type]);
    else if (type == STEP_EVERY && loops > 0)
        lexer_fail(lexer, place, "every never ends, so it cannot be inside a loop; use repeat");
    else if (type == STEP_REPEAT && loops == MAX_LOOP_DEPTH)
        lexer_fail(lexer, place, "loops can be nested at most %d deep", MAX_LOOP_DEPTH);
    return type;
}

static StepId new_step(StepReader *reader) {
    Lexer *lexer = &reader->lexer;
    if (++reader->steps > MAX_LIST_STEPS)
        lexer_fail(lexer, lexer->token.place, "a line has at most %d steps", MAX_LIST_STEPS);
    else if (reader->defs->step_count + 1 == MAX_STEPS)
        lexer_fail(lexer, lexer->token.place, "all attacks together have at most %d steps",
                   MAX_STEPS);
    return (StepId)(lexer->failed ? NO_STEP : ++reader->defs->step_count);
}

static StepId read_list(StepReader *reader, int loops) {
    Lexer *lexer = &reader->lexer;
    const StepId id = new_step(reader);
    if (id == NO_STEP)
        return NO_STEP;
    Step *step = &reader->defs->steps[id];
    const Place place = lexer->token.place;
    if (lexer_open(lexer)) {
        step->type = STEP_GROUP;
        step->inner = read_list(reader, loops);
        lexer_close(lexer);
    } else {
        step->type = read_type(reader, loops);
        if (step->type < STEP_SHOT)
            read_control(reader, step);
        else
            read_deed(reader, step, place);
    }
    const bool governs = step->type >= STEP_REPEAT && step->type <= STEP_UNLESS;
    if (governs || lexer_accept(lexer, ","))
        step->next =
            read_list(reader, loops + (step->type == STEP_REPEAT || step->type == STEP_EVERY));
    return id;
}

StepId steps_read(const DefReader *reader, const ConfigEntry *entry, StepTiming timing) {
    if (string_equal_fold(entry->value, "none"))
        return NO_STEP;
    StepReader steps = {lexer_start(reader, entry), reader->defs, entry->key, timing, 0};
    const StepId first = read_list(&steps, 0);
    lexer_expect_end(&steps.lexer);
    return first;
}

bool steps_contain(const Defs *defs, StepId first, StepType type) {
    for (StepId id = first; id != NO_STEP; id = defs->steps[id].next)
        if (defs->steps[id].type == type || steps_contain(defs, defs->steps[id].inner, type))
            return true;
    return false;
}
