// Reads a recipe one line at a time. A line is words and `key=value` settings, separated by blanks;
// `//` starts a comment. The first line must be `format 1`.
//
// The generator is a build tool, so a fault ends it: `recipe_fail` prints
// `path:line: error: ...` and exits with status 1.
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "base/math/scalar.h"
#include "base/math/units.h"

enum { LINE_SIZE = 512, MAX_WORDS = 128 };

typedef struct {
    const char *key;
    char *value;
    bool taken;
} RecipeSetting;

typedef struct {
    const char *path;
    FILE *file;
    int line;
    char text[LINE_SIZE];
    char *words[MAX_WORDS];
    int word_count;
    RecipeSetting settings[MAX_WORDS];
    int setting_count;
} Recipe;

// A value that moves, written `from>to`. A single number is constant.
typedef struct {
    double from;
    double to;
} Sweep;

void recipe_open(Recipe *recipe, const char *path);

// Moves to the next line that is not blank or a comment; closes the file and returns false at its
// end. A setting on the previous line that was never read is an error.
bool recipe_next(Recipe *recipe);

_Noreturn void recipe_fail(const Recipe *recipe, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

bool recipe_starts_with(const Recipe *recipe, const char *keyword);

// Copies the line's second word, which has to be there and fit in a file name.
void recipe_name(const Recipe *recipe, char name[NAME_SIZE]);

// Fails if the line has more than `count` words.
void recipe_limit_words(const Recipe *recipe, int count);

// These take a setting from the line. Numbers outside `low..high` are errors.
char *recipe_text(Recipe *recipe, const char *key); // NULL when absent
double recipe_number(Recipe *recipe, const char *key, double fallback, double low, double high);
int recipe_count(Recipe *recipe, const char *key, int fallback, int low, int high);
Sweep recipe_sweep(Recipe *recipe, const char *key, double fallback, double low, double high);

double recipe_parse_number(const Recipe *recipe, const char *what, const char *text, double low,
                           double high);
int recipe_parse_count(const Recipe *recipe, const char *what, const char *text, int low, int high);

// Ends `text` at its first `separator` and returns what follows, or NULL when there is none.
char *recipe_split(char *text, char separator);
