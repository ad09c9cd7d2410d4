#include "recipe.h"

#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t\r\n";

void recipe_fail(const Recipe *recipe, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: error: ", recipe->path, recipe->line);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void recipe_open(Recipe *recipe, const char *path) {
    *recipe = (Recipe){.path = path, .file = fopen(path, "r")};
    if (!recipe->file) {
        fprintf(stderr, "%s: error: %s\n", path, strerror(errno));
        exit(EXIT_FAILURE);
    }
    if (!recipe_next(recipe) || !recipe_starts_with(recipe, "format") || recipe->word_count != 2 ||
        strcmp(recipe->words[1], "1") != 0)
        recipe_fail(recipe, "a recipe starts with the line 'format 1'");
}

char *recipe_split(char *text, char separator) {
    char *found = strchr(text, separator);
    if (!found)
        return NULL;
    *found = '\0';
    return found + 1;
}

static void add_token(Recipe *recipe, char *token) {
    if (recipe->word_count + recipe->setting_count == MAX_WORDS)
        recipe_fail(recipe, "a line holds at most %d words", MAX_WORDS);
    char *value = recipe_split(token, '=');
    if (!value) {
        recipe->words[recipe->word_count++] = token;
        return;
    }
    if (recipe->word_count == 0)
        recipe_fail(recipe, "a line starts with a keyword, not with the setting '%s'", token);
    for (int i = 0; i < recipe->setting_count; i++)
        if (strcmp(recipe->settings[i].key, token) == 0)
            recipe_fail(recipe, "'%s' is set twice", token);
    recipe->settings[recipe->setting_count++] = (RecipeSetting){.key = token, .value = value};
}

static void split_line(Recipe *recipe) {
    char *comment = strstr(recipe->text, "//");
    if (comment)
        *comment = '\0';
    char *next = recipe->text + strspn(recipe->text, BLANKS);
    while (*next) {
        char *token = next;
        next += strcspn(next, BLANKS);
        if (*next)
            *next++ = '\0';
        next += strspn(next, BLANKS);
        add_token(recipe, token);
    }
}

bool recipe_next(Recipe *recipe) {
    for (int i = 0; i < recipe->setting_count; i++)
        if (!recipe->settings[i].taken)
            recipe_fail(recipe, "'%s' has no setting '%s'; docs/sound.md lists them",
                        recipe->words[0], recipe->settings[i].key);
    recipe->word_count = recipe->setting_count = 0;
    while (fgets(recipe->text, sizeof recipe->text, recipe->file)) {
        recipe->line++;
        if (!strchr(recipe->text, '\n') && !feof(recipe->file))
            recipe_fail(recipe, "a line is at most %d bytes of plain text", LINE_SIZE - 2);
        split_line(recipe);
        if (recipe->word_count > 0)
            return true;
    }
    fclose(recipe->file);
    recipe->file = NULL;
    return false;
}

bool recipe_starts_with(const Recipe *recipe, const char *keyword) {
    return strcmp(recipe->words[0], keyword) == 0;
}

void recipe_name(const Recipe *recipe, char name[NAME_SIZE]) {
    if (recipe->word_count < 2)
        recipe_fail(recipe, "'%s' needs a name after it", recipe->words[0]);
    const char *word = recipe->words[1];
    size_t length = strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_");
    if (word[length] || length >= NAME_SIZE)
        recipe_fail(recipe, "the name '%s' may have up to %d of a-z, 0-9 and _", word,
                    NAME_SIZE - 1);
    memcpy(name, word, length + 1);
}

void recipe_limit_words(const Recipe *recipe, int count) {
    if (recipe->word_count > count)
        recipe_fail(recipe, "unexpected '%s'; settings are written key=value, without blanks",
                    recipe->words[count]);
}

char *recipe_text(Recipe *recipe, const char *key) {
    for (int i = 0; i < recipe->setting_count; i++) {
        if (strcmp(recipe->settings[i].key, key) == 0) {
            recipe->settings[i].taken = true;
            return recipe->settings[i].value;
        }
    }
    return NULL;
}

double recipe_parse_number(const Recipe *recipe, const char *what, const char *text, double low,
                           double high) {
    char *end = NULL;
    double value = strtod(text, &end);
    if (end == text || *end || !(value >= low && value <= high))
        recipe_fail(recipe, "%s is '%s', but must be a number from %g to %g", what, text, low,
                    high);
    return value;
}

int recipe_parse_count(const Recipe *recipe, const char *what, const char *text, int low,
                       int high) {
    double value = recipe_parse_number(recipe, what, text, low, high);
    if (value != floor(value))
        recipe_fail(recipe, "%s is '%s', but must be a whole number", what, text);
    return (int)value;
}

double recipe_number(Recipe *recipe, const char *key, double fallback, double low, double high) {
    const char *text = recipe_text(recipe, key);
    return text ? recipe_parse_number(recipe, key, text, low, high) : fallback;
}

int recipe_count(Recipe *recipe, const char *key, int fallback, int low, int high) {
    const char *text = recipe_text(recipe, key);
    return text ? recipe_parse_count(recipe, key, text, low, high) : fallback;
}

Sweep recipe_sweep(Recipe *recipe, const char *key, double fallback, double low, double high) {
    char *from = recipe_text(recipe, key);
    if (!from)
        return (Sweep){fallback, fallback};
    const char *to = recipe_split(from, '>');
    Sweep sweep;
    sweep.from = recipe_parse_number(recipe, key, from, low, high);
    sweep.to = to ? recipe_parse_number(recipe, key, to, low, high) : sweep.from;
    return sweep;
}
