#include <stdlib.h>

#include "base/diagnostics.h"
#include "support/test.h"

static char *printed(Diagnostics *diagnostics) {
    FILE *stream = tmpfile();
    diagnostics_print(diagnostics, stream);
    const size_t size = (size_t)ftell(stream);
    char *text = calloc(size + 1, 1);
    rewind(stream);
    ck_assert_uint_eq(fread(text, 1, size, stream), size);
    fclose(stream);
    diagnostics_free(diagnostics);
    return text;
}

TEST(the_caret_stands_under_its_character_after_wide_ones) {
    Diagnostics diagnostics = {0};
    diagnose_error(&diagnostics, (Place){"a.lvl", 3, 4, "搬入\tx\x1b[2J"}, "bad %s", "\x07");
    char *text = printed(&diagnostics);
    ck_assert_str_eq(text, "a.lvl:3:4: error: bad ?\n    搬入 x?[2J\n         ^\n");
    free(text);
}

TEST(long_lines_and_floods_of_errors_are_cut_short) {
    char line[5000] = {0};
    memset(line, 'a', sizeof line - 1);
    line[2999] = 'Z';
    Diagnostics diagnostics = {0};
    for (int i = 0; i < DIAGNOSTICS_KEPT + 7; i++)
        diagnose_error(&diagnostics, (Place){"a", 1, 3000, line}, "%s: mend it", line);
    const Diagnostic *first = &diagnostics.list.items[0];
    ck_assert_int_eq(diagnostics.list.count, DIAGNOSTICS_KEPT);
    ck_assert_int_eq(first->line_text[first->caret], 'Z');
    ck_assert_int_lt(strlen(first->line_text) + strlen(first->message), 600);
    assert_contains(first->message, "mend it");
    char *text = printed(&diagnostics);
    assert_contains(text, "and 7 more");
    free(text);
}
