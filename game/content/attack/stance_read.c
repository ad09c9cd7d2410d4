// Reads how an enemy moves and turns, and lists of its parts.
#include "content/attack/syntax.h"

#define MOVE_ROW(UPPER, name, parameters, help)                                                    \
    {#name,                                                                                        \
     (parameters) |                                                                                \
         (MOVE_##UPPER == MOVE_STILL || MOVE_##UPPER == MOVE_USUAL ? 0 : TAKES_PARAM(WHILE)),      \
     help},
#define FACE_ROW(UPPER, name, parameters, help)                                                    \
    {#name, (parameters) | (FACE_##UPPER >= FACE_FIXED ? 0 : TAKES_PARAM(RATE)), help},

const StanceTraits MOVE_TRAITS[MOVE_TYPE_COUNT] = {MOVES(MOVE_ROW)};
const StanceTraits FACE_TRAITS[FACE_TYPE_COUNT] = {FACINGS(FACE_ROW)};

static int read_way(const DefReader *reader, const ConfigEntry *entry, const StanceTraits *ways,
                    int count, StepParams *parameters) {
    const char *names[MOVE_TYPE_COUNT + FACE_TYPE_COUNT];
    for (int i = 0; i < count; i++)
        names[i] = ways[i].name;
    Lexer lexer = lexer_start(reader, entry);
    const int way =
        lexer_choice(&lexer, ways == MOVE_TRAITS ? "way to move" : "way to face", names, count);
    parameters_read(&lexer, ways[way].name, ways[way].parameters, parameters);
    lexer_expect_end(&lexer);
    return way;
}

// `usual` is the last of each table.
Movement movement_read(const DefReader *reader, const ConfigEntry *entry, bool in_attack) {
    StepParams given = {0};
    const int type = read_way(reader, entry, MOVE_TRAITS, MOVE_USUAL + in_attack, &given);
    return (Movement){(MoveType)type, given.of[PARAM_STRAFE], given.of[PARAM_LEAD],
                      given.of[PARAM_WHILE]};
}

Facing facing_read(const DefReader *reader, const ConfigEntry *entry, bool in_attack) {
    StepParams given = {0};
    const int type = read_way(reader, entry, FACE_TRAITS, FACE_USUAL + in_attack, &given);
    return (Facing){(FaceType)type, given.of[PARAM_RATE], given.of[PARAM_LEAD]};
}

PartList part_list_read(const DefReader *reader, const ConfigEntry *entry) {
    PartList list = {0};
    if (string_equal_fold(entry->value, "none"))
        return list;
    const FormulaRules rules = {"a part's number", 1, MAX_PARTS - 1, true, true};
    Lexer lexer = lexer_start(reader, entry);
    do {
        list.parts[list.count++] = formula_read(&lexer, rules);
    } while (list.count < MAX_PARTS && lexer_accept(&lexer, ","));
    if (lexer_is_at(&lexer, ","))
        lexer_fail(&lexer, lexer.token.place, "a list has at most %d parts", MAX_PARTS);
    lexer_expect_end(&lexer);
    return list;
}
