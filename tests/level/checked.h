// A level's text as `check` sees it, with the game's own definitions.
#pragma once

#include "level/check/check.h"
#include "support/test.h"

typedef struct {
    Level *level; // NULL when it does not read
    int errors, warnings;
    const char *report; // all messages, a line each
} Checked;

const Schema *test_schema(void);

// The result lasts until the next call.
Checked checked(const char *text);
Checked checked_bytes(const char *bytes, size_t size);

// Of a level that must read without any message.
Hash clean_hash(const char *text);

#define assert_passes(text) ck_assert_str_eq(checked(text).report, "")
#define assert_reports(text, part)                                                                 \
    do {                                                                                           \
        const char *reported = checked(text).report;                                               \
        assert_contains(reported, part);                                                           \
    } while (0)
