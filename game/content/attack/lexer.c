#include "content/attack/lexer.h"

#include <string.h>

#include "base/text/unicode.h"
#include "base/text/value.h"
#include "content/sections.h"

#define DIGITS "0123456789"
#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_." DIGITS

static void stop(Lexer *lexer) {
    lexer->failed = true;
    lexer->token = (Token){.place = lexer->token.place};
    lexer->rest = "";
}

void lexer_fail(Lexer *lexer, Place place, const char *format, ...) {
    if (lexer->failed)
        return;
    va_list arguments;
    va_start(arguments, format);
    diagnose_list(lexer->reader->diagnostics, SEVERITY_ERROR, place, format, arguments);
    va_end(arguments);
    stop(lexer);
}

static size_t token_length(const char *text) {
    const size_t word = strspn(text, WORD_CHARACTERS);
    if (word > 0 || !*text)
        return word;
    if (strchr("<>=!", text[0]) && text[1] == '=')
        return 2;
    const char *end = text;
    utf8_next(&end);
    return (size_t)(end - text);
}

void lexer_advance(Lexer *lexer) {
    const size_t spaces = strspn(lexer->rest, " \t");
    const char *start = lexer->rest + spaces;
    const size_t length = token_length(start);
    Token *token = &lexer->token;
    lexer->place.column += (int)spaces;
    *token = (Token){.place = lexer->place};
    lexer->rest = start + length;
    if (length == 0)
        return;
    if (length >= sizeof token->text) {
        lexer_fail(lexer, token->place, "a word has at most %d characters", NAME_SIZE - 1);
        return;
    }
    memcpy(token->text, start, length);
    string_lower(token->text);
    lexer->place.column += utf8_count(token->text);
    token->type = number_parse(token->text, &token->number) ? TOKEN_NUMBER
                  : strchr(WORD_CHARACTERS, *start)         ? TOKEN_WORD
                                                            : TOKEN_SIGN;
}

Lexer lexer_start(const DefReader *reader, const ConfigEntry *entry) {
    Lexer lexer = {
        .reader = reader, .entry = entry, .rest = entry->value, .place = entry->value_place};
    lexer_advance(&lexer);
    return lexer;
}

bool lexer_is_at(const Lexer *lexer, const char *text) {
    return strcmp(lexer->token.text, text) == 0;
}

bool lexer_accept(Lexer *lexer, const char *text) {
    const bool found = lexer_is_at(lexer, text);
    if (found)
        lexer_advance(lexer);
    return found;
}

void lexer_expect(Lexer *lexer, const char *text, const char *purpose) {
    if (!lexer_accept(lexer, text))
        lexer_fail(lexer, lexer->token.place, "expected %s %s%s", text, purpose,
                   lexer_is_at(lexer, "=") ? "; to compare, write ==" : "");
}

void lexer_expect_end(Lexer *lexer) {
    if (lexer->token.type != TOKEN_END)
        lexer_fail(lexer, lexer->token.place, "%s was not expected here%s", lexer->token.text,
                   lexer_is_at(lexer, ",")   ? "; a decimal has a point, as in 0.5"
                   : lexer_is_at(lexer, "=") ? "; to compare, write =="
                   : lexer_is_at(lexer, "%") ? "; for a remainder, write mod(a, b)"
                   : lexer_is_at(lexer, ")") ? ", since no bracket is open"
                                             : "; is a comma or a sign missing?");
}

bool lexer_is_at_parameter(const Lexer *lexer) {
    const char *next = lexer->rest + strspn(lexer->rest, " \t");
    return lexer->token.type == TOKEN_WORD && next[0] == '=' && next[1] != '=';
}

int lexer_choice(Lexer *lexer, const char *what, const char *const *names, int count) {
    const Token *token = &lexer->token;
    const int found = string_find(token->text, names, count);
    if (found >= 0) {
        lexer_advance(lexer);
        return found;
    }
    if (token->type == TOKEN_END)
        lexer_fail(lexer, token->place, "a %s is missing here", what);
    else
        diagnose_unknown(lexer->reader->diagnostics, token->place, what, token->text, names, count);
    stop(lexer);
    return 0;
}

int lexer_kind(Lexer *lexer, Sort sort) {
    const Token *token = &lexer->token;
    if (token->type == TOKEN_END) {
        lexer_fail(lexer, token->place, "the name of the %s is missing here", SORTS[sort].heading);
        return NO_KIND;
    }
    const int kind = sections_require(lexer->reader, lexer->entry, sort,
                                      (Value){SORTS[sort].heading, token->text, token->place});
    if (kind == NO_KIND)
        stop(lexer);
    else
        lexer_advance(lexer);
    return kind;
}

bool lexer_open(Lexer *lexer) {
    if (!lexer_is_at(lexer, "("))
        return false;
    if (++lexer->depth > MAX_BRACKET_DEPTH)
        lexer_fail(lexer, lexer->token.place, "brackets can be nested at most %d deep",
                   MAX_BRACKET_DEPTH);
    return lexer_accept(lexer, "(");
}

void lexer_close(Lexer *lexer) {
    lexer->depth--;
    lexer_expect(lexer, ")", "to close the bracket");
}
