// Splits a value of the attack language into words, numbers and signs. Only the first error in a
// value is reported, and the value then seems to have ended.
#pragma once

#include "base/config.h"
#include "content/sorts.h"

typedef enum { TOKEN_END, TOKEN_WORD, TOKEN_NUMBER, TOKEN_SIGN } TokenType;

typedef struct {
    TokenType type;
    char text[NAME_SIZE]; // in lower case
    float number;
    Place place;
} Token;

typedef struct {
    const DefReader *reader;
    const ConfigEntry *entry;
    Token token;      // the one that comes next
    const char *rest; // what follows that
    Place place;      // of `rest`
    int depth;        // of brackets
    bool failed;
} Lexer;

Lexer lexer_start(const DefReader *reader, const ConfigEntry *entry);
void lexer_advance(Lexer *lexer);

bool lexer_is_at(const Lexer *lexer, const char *text);
bool lexer_accept(Lexer *lexer, const char *text);
void lexer_expect(Lexer *lexer, const char *text, const char *purpose);
void lexer_expect_end(Lexer *lexer);

// True at a word that is followed by =.
bool lexer_is_at_parameter(const Lexer *lexer);

// Takes one of the names and returns its index. Anything else is an error, and gives 0.
int lexer_choice(Lexer *lexer, const char *what, const char *const *names, int count);

// Takes the name of a kind. Anything else is an error, and gives NO_KIND.
int lexer_kind(Lexer *lexer, Sort sort);

// Takes a ( and returns true, unless brackets are nested too deeply.
bool lexer_open(Lexer *lexer);
void lexer_close(Lexer *lexer);

__attribute__((format(printf, 3, 4))) void lexer_fail(Lexer *lexer, Place place, const char *format,
                                                      ...);
