// Reads a formula. From the loosest to the tightest, its signs are: or, and, not, the comparisons,
// + and -, *, and the / between the values for easy, normal and hard.
#include <string.h>

#include "content/attack/span.h"
#include "content/attack/syntax.h"

#define VARIABLE_NAME(UPPER, name, steady) #name,
#define VARIABLE_IS_STEADY(UPPER, name, steady) steady,
const char *const VARIABLE_NAMES[VARIABLE_COUNT] = {VARIABLES(VARIABLE_NAME)};
static const bool STEADY[VARIABLE_COUNT] = {VARIABLES(VARIABLE_IS_STEADY)};

static const struct {
    const char *name;
    TermType type;
    bool takes_two;
} FUNCTIONS[] = {
    {"min", TERM_MIN, true},       {"max", TERM_MAX, true},       {"div", TERM_DIVIDE, true},
    {"mod", TERM_REMAINDER, true}, {"random", TERM_RANDOM, true}, {"abs", TERM_ABS, false},
    {"floor", TERM_FLOOR, false},  {"odd", TERM_ODD, false},      {"alt", TERM_ALTERNATE, false},
    {"sin", TERM_SIN, false},      {"cos", TERM_COS, false},
};

typedef struct {
    Lexer *lexer;
    Defs *defs;
    FormulaRules rules;
    int terms; // so far
} FormulaReader;

static Formula read_either(FormulaReader *reader);

static Formula add_term(FormulaReader *reader, Term term) {
    Lexer *lexer = reader->lexer;
    Defs *defs = reader->defs;
    if (++reader->terms > MAX_FORMULA_TERMS)
        lexer_fail(lexer, lexer->token.place, "a formula has at most %d numbers, names and signs",
                   MAX_FORMULA_TERMS);
    else if (defs->term_count + 1 == MAX_TERMS)
        lexer_fail(lexer, lexer->token.place,
                   "all formulas together have at most %d numbers, names and signs", MAX_TERMS);
    if (lexer->failed)
        return NO_FORMULA;
    defs->terms[++defs->term_count] = term;
    return (Formula)defs->term_count;
}

static Formula combine(FormulaReader *reader, TermType type, Formula a, Formula b, Formula c) {
    Term term = {.type = type, .steady = type != TERM_RANDOM, .operands = {a, b, c}};
    for (int i = 0; i < COUNT_OF(term.operands); i++)
        term.steady &= !term.operands[i] || reader->defs->terms[term.operands[i]].steady;
    return add_term(reader, term);
}

static Formula read_call(FormulaReader *reader, int function) {
    Lexer *lexer = reader->lexer;
    if (!lexer_open(lexer)) {
        lexer_expect(lexer, "(", "after the name of a function");
        return NO_FORMULA;
    }
    const Formula first = read_either(reader);
    Formula second = NO_FORMULA;
    if (FUNCTIONS[function].takes_two) {
        lexer_expect(lexer, ",", "and a second value");
        second = read_either(reader);
    }
    lexer_close(lexer);
    return combine(reader, FUNCTIONS[function].type, first, second, NO_FORMULA);
}

static Formula read_part_name(FormulaReader *reader) {
    Defs *defs = reader->defs;
    Lexer *lexer = reader->lexer;
    int index = 0;
    while (index < defs->part_name_count && !lexer_is_at(lexer, defs->part_names[index]))
        index++;
    if (index == MAX_PART_NAMES)
        lexer_fail(lexer, lexer->token.place, "attacks can name at most %d different parts",
                   MAX_PART_NAMES);
    else if (index == defs->part_name_count)
        string_set(defs->part_names[defs->part_name_count++], NAME_SIZE, lexer->token.text);
    lexer_advance(lexer);
    return add_term(reader, (Term){.type = TERM_PART, .steady = true, .part_name = index});
}

static Formula read_word(FormulaReader *reader) {
    Lexer *lexer = reader->lexer;
    const Token word = lexer->token;
    const char *names[VARIABLE_COUNT + COUNT_OF(FUNCTIONS)];
    for (int i = 0; i < COUNT_OF(names); i++)
        names[i] = i < VARIABLE_COUNT ? VARIABLE_NAMES[i] : FUNCTIONS[i - VARIABLE_COUNT].name;
    // A user's part may be older than the variable `linked`.
    const int known = string_find(word.text, names, COUNT_OF(names));
    if (reader->rules.names_parts && (known < 0 || known == VARIABLE_LINKED))
        return read_part_name(reader);
    if (strchr("0123456789.", word.text[0]))
        lexer_fail(lexer, word.place, "%s is not a number; write it without a unit, as in 0.5",
                   word.text);
    const int found = lexer_choice(lexer, "variable", names, COUNT_OF(names));
    const bool is_call = found >= VARIABLE_COUNT;
    const bool steady =
        is_call ? FUNCTIONS[found - VARIABLE_COUNT].type != TERM_RANDOM : STEADY[found];
    if (reader->rules.steady && !steady)
        lexer_fail(lexer, word.place,
                   "%s cannot depend on %s, since an attack's timing is settled when it starts",
                   reader->rules.name, word.text);
    if (is_call)
        return read_call(reader, found - VARIABLE_COUNT);
    return add_term(reader,
                    (Term){.type = TERM_VARIABLE, .steady = steady, .variable = (Variable)found});
}

static Formula read_unsigned(FormulaReader *reader) {
    Lexer *lexer = reader->lexer;
    const Token token = lexer->token;
    if (lexer_open(lexer)) {
        const Formula inner = read_either(reader);
        lexer_close(lexer);
        return inner;
    }
    if (token.type == TOKEN_WORD && !lexer_is_at_parameter(lexer))
        return read_word(reader);
    if (token.type != TOKEN_NUMBER)
        lexer_fail(lexer, token.place, "%s needs a number here%s", reader->rules.name,
                   token.type == TOKEN_WORD &&
                           string_find(token.text, VARIABLE_NAMES, VARIABLE_COUNT) >= 0
                       ? "; to compare, write =="
                       : "");
    else if (token.number > FORMULA_LIMIT)
        lexer_fail(lexer, token.place, "a number is at most %.0f", (double)FORMULA_LIMIT);
    lexer_advance(lexer);
    const float number = lexer_accept(lexer, "%") ? token.number / 100 : token.number;
    return add_term(reader, (Term){.type = TERM_NUMBER, .steady = true, .number = number});
}

static Formula read_signed(FormulaReader *reader) {
    const bool negative = lexer_accept(reader->lexer, "-");
    if (!negative)
        lexer_accept(reader->lexer, "+");
    const Formula value = read_unsigned(reader);
    return (Formula)(negative ? combine(reader, TERM_NEGATE, value, NO_FORMULA, NO_FORMULA)
                              : value);
}

static Formula read_by_difficulty(FormulaReader *reader) {
    Lexer *lexer = reader->lexer;
    const Place place = lexer->token.place;
    Formula values[DIFFICULTY_VALUES] = {read_signed(reader)};
    int count = 1;
    while (count < DIFFICULTY_VALUES && lexer_accept(lexer, "/"))
        values[count++] = read_signed(reader);
    if (count == 1)
        return values[0];
    if (count < DIFFICULTY_VALUES || lexer_is_at(lexer, "/"))
        lexer_fail(lexer, place,
                   "/ stands between three values, for easy, normal and hard, as in 3/5/8; to "
                   "divide, write div(a, b)");
    return combine(reader, TERM_BY_DIFFICULTY, values[0], values[1], values[2]);
}

static Formula read_product(FormulaReader *reader) {
    Formula product = read_by_difficulty(reader);
    while (lexer_accept(reader->lexer, "*"))
        product = combine(reader, TERM_MULTIPLY, product, read_by_difficulty(reader), NO_FORMULA);
    return product;
}

static Formula read_sum(FormulaReader *reader) {
    Formula sum = read_product(reader);
    for (;;) {
        const bool adds = lexer_accept(reader->lexer, "+");
        if (!adds && !lexer_accept(reader->lexer, "-"))
            return sum;
        sum =
            combine(reader, adds ? TERM_ADD : TERM_SUBTRACT, sum, read_product(reader), NO_FORMULA);
    }
}

static void check_health_is_a_share(FormulaReader *reader, Formula left, Formula right,
                                    Place place) {
    const Term *a = &reader->defs->terms[left], *b = &reader->defs->terms[right];
    if (a->type == TERM_VARIABLE && a->variable == VARIABLE_HEALTH && b->type == TERM_NUMBER &&
        b->number > 1)
        lexer_fail(reader->lexer, place,
                   "health is a share from 0 to 1, so write one such as 50%% or 0.5");
}

static Formula read_comparison(FormulaReader *reader) {
    static const struct {
        const char *sign;
        TermType type;
        bool negated;
    } SIGNS[] = {{"<", TERM_LESS, false},   {">=", TERM_LESS, true},   {"<=", TERM_AT_MOST, false},
                 {">", TERM_AT_MOST, true}, {"==", TERM_EQUAL, false}, {"!=", TERM_EQUAL, true}};
    bool negated = lexer_accept(reader->lexer, "not");
    Formula value = read_sum(reader);
    for (int i = 0; i < COUNT_OF(SIGNS); i++) {
        if (lexer_accept(reader->lexer, SIGNS[i].sign)) {
            const Place place = reader->lexer->token.place;
            const Formula other = read_sum(reader);
            check_health_is_a_share(reader, value, other, place);
            value = combine(reader, SIGNS[i].type, value, other, NO_FORMULA);
            negated ^= SIGNS[i].negated;
            break;
        }
    }
    return (Formula)(negated ? combine(reader, TERM_NOT, value, NO_FORMULA, NO_FORMULA) : value);
}

static Formula read_both(FormulaReader *reader) {
    Formula both = read_comparison(reader);
    while (lexer_accept(reader->lexer, "and"))
        both = combine(reader, TERM_AND, both, read_comparison(reader), NO_FORMULA);
    return both;
}

static Formula read_either(FormulaReader *reader) {
    Formula either = read_both(reader);
    while (lexer_accept(reader->lexer, "or"))
        either = combine(reader, TERM_OR, either, read_both(reader), NO_FORMULA);
    return either;
}

Formula formula_read(Lexer *lexer, FormulaRules rules) {
    const Place place = lexer->token.place;
    FormulaReader reader = {lexer, lexer->reader->defs, rules, 0};
    const Formula formula = read_either(&reader);
    for (int difficulty = 0; difficulty < DIFFICULTY_VALUES && !lexer->failed; difficulty++) {
        SpanScope scope = span_scope_of_any_enemy(reader.defs, difficulty);
        const Span span = formula_span(&scope, formula);
        if (span.high < rules.min || span.low > rules.max)
            lexer_fail(lexer, place, "%s must be from %g to %g", rules.name, (double)rules.min,
                       (double)rules.max);
    }
    return formula;
}

Formula formula_read_entry(const DefReader *reader, const ConfigEntry *entry, FormulaRules rules) {
    Lexer lexer = lexer_start(reader, entry);
    rules.name = entry->key;
    const Formula formula = formula_read(&lexer, rules);
    lexer_expect_end(&lexer);
    return formula;
}
