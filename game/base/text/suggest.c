// The part of text.h that guesses what a misspelt word was meant to be.
#include <string.h>

#include "base/math/scalar.h"
#include "base/text/text.h"

enum { LONGEST_WORD = 48, MOST_LISTED = 16 };

// The number of letters added, dropped, changed or swapped with their neighbour.
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int cost[LONGEST_WORD][LONGEST_WORD];
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = min_int(min_int(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                cost[i][j] = min_int(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[a_length][b_length];
}

const char *string_suggest(const char *word, const char *const *names, int count) {
    char typed[LONGEST_WORD], name[LONGEST_WORD];
    if (!string_set(typed, sizeof typed, word))
        return NULL;
    string_lower(typed);
    const int length = (int)strlen(typed);
    const int allowed = length < 2 ? 0 : length < 5 ? 1 : length < 9 ? 2 : 3;
    const char *best = NULL;
    int fewest = allowed + 1;
    for (int i = 0; i < count; i++) {
        if (!string_set(name, sizeof name, names[i]))
            continue;
        string_lower(name);
        const int name_length = (int)strlen(name);
        const int shared = min_int(length, name_length);
        int edits = max_int(length, name_length) - shared; // it takes at least this many
        if (edits < fewest)
            edits = edit_distance(typed, length, name, name_length);
        if (shared >= 3 &&
            strncmp(typed, name, (size_t)shared) == 0) // one is a prefix of the other
            edits = min_int(edits, allowed);
        if (edits < fewest) {
            fewest = edits;
            best = names[i];
        }
    }
    return best;
}

void text_add_advice(Text *text, const char *word, const char *const *names, int count) {
    const char *meant = string_suggest(word, names, count);
    if (meant) {
        text_format(text, ": did you mean %s?", meant);
        return;
    }
    const int listed = min_int(count, MOST_LISTED);
    for (int i = 0; i < listed; i++)
        text_format(text, "%s%s", i == 0 ? ": use " : i == count - 1 ? " or " : ", ", names[i]);
    if (listed < count)
        text_format(text, " or one of %d more", count - listed);
}
