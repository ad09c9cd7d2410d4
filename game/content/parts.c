#include "content/parts.h"

#include <string.h>

#define MIN_SIZE 2.0f
#define MAX_SIZE 512.0f
#define MAX_HP 100000.0f

typedef struct {
    char word[NAME_SIZE]; // "" at the end
    const char *rest;
} Words;

static void next_word(Words *words) {
    const char *start = words->rest + strspn(words->rest, " \t");
    const size_t length = strcspn(start, " \t");
    words->rest = start + length;
    // A word that is too long must match nothing, rather than be read as its beginning.
    if (length < sizeof words->word)
        snprintf(words->word, sizeof words->word, "%.*s", (int)length, start);
    else
        string_set(words->word, sizeof words->word, "?");
}

static bool take_word(Words *words, const char *word) {
    if (!string_equal_fold(words->word, word))
        return false;
    next_word(words);
    return true;
}

static bool take_number(Words *words, float min, float *number) {
    if (!number_parse(words->word, number) || *number < min || *number > MAX_SIZE)
        return false;
    next_word(words);
    return true;
}

static bool take_shape(Words *words, Shape *shape) {
    Vec2 size = {0};
    const bool round = take_word(words, "circle");
    if (!(round || take_word(words, "rect")) || !take_number(words, MIN_SIZE, &size.x) ||
        !(round || take_number(words, MIN_SIZE, &size.y)))
        return false;
    *shape =
        round ? shape_circle(vec2(0, 0), size.x) : shape_rect(vec2(0, 0), vec2_scale(size, 0.5f));
    return true;
}

static const char *comma_advice(const ConfigEntry *entry) {
    return strchr(entry->value, ',') ? "; it takes no comma, and a decimal has a point" : "";
}

void parts_read_shape(const ConfigEntry *entry, Shape *shape, Diagnostics *diagnostics) {
    Words words = {.rest = entry->value};
    next_word(&words);
    if (!take_shape(&words, shape) || words.word[0])
        diagnose_error(
            diagnostics, entry->value_place,
            "%s must be like \"circle 12\" or \"rect 28 28\", with sizes from 2 to 512%s",
            entry->key, comma_advice(entry));
}

// It may stand before or after the sprite. False when it is there but not valid. A last word `hp`
// is a sprite, as in release 1.0.
static bool take_hp(Words *words, PartDef *part) {
    if (part->hp > 0 || !*words->rest || !take_word(words, "hp"))
        return true;
    const bool valid = number_parse(words->word, &part->hp) && part->hp > 0 && part->hp <= MAX_HP;
    next_word(words);
    return valid;
}

static bool take_part(Words *words, PartDef *part) {
    static const char *const roles[PART_ROLE_COUNT] = {"body", "weak", "armour"};
    const int role = string_find(words->word, roles, PART_ROLE_COUNT);
    if (role >= 0) {
        part->role = (PartRole)role;
        next_word(words);
    }
    if (!take_shape(words, &part->shape))
        return false;
    if (take_word(words, "at") && !(take_number(words, -MAX_SIZE, &part->shape.center.x) &&
                                    take_number(words, -MAX_SIZE, &part->shape.center.y)))
        return false;
    if (!take_hp(words, part))
        return false;
    float stray = 0;
    if (number_parse(words->word, &stray)) // one size too many, rather than a sprite
        return false;
    string_set(part->sprite, sizeof part->sprite, words->word);
    next_word(words);
    return take_hp(words, part) && !words->word[0] && strcmp(part->sprite, "?") != 0;
}

void parts_read_part(const ConfigEntry *entry, PartDef *part, Diagnostics *diagnostics) {
    Words words = {.rest = entry->value};
    next_word(&words);
    if (!take_part(&words, part))
        diagnose_error(
            diagnostics, entry->value_place,
            "%s must be like \"circle 12\", \"rect 28 28\" or \"armour circle 8 at 14 -6 hp 30 "
            "bosses/claw\", with sizes from 2 to 512%s",
            entry->key, comma_advice(entry));
}
