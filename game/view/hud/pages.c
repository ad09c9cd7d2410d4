#include "view/hud/pages.h"

#include <string.h>

#include "base/math/scalar.h"
#include "base/text/unicode.h"

// A Latin letter takes one cell and a Japanese one two. A row holds a little less than a panel's.
enum { ROW_CELLS = 64, PAGE_CELLS = 4 * ROW_CELLS };
enum { NOTICE_TICKS = 100, TICKS_PER_CELL = 4 };

// The places at which a page may end, from the worst to the best.
typedef enum { END_NOWHERE, END_OF_LETTER, END_OF_WORD, END_OF_SENTENCE } PageEnd;

static PageEnd end_between(uint32_t before, uint32_t after) {
    const bool stops = before == '.' || before == '!' || before == '?';
    if (after == '\n' || (stops && after == ' ') || (before == 0x3002 && after != 0x300D)) // 。」
        return END_OF_SENTENCE;
    if (after == ' ' || before == 0x3001) // 、
        return END_OF_WORD;
    return char_width(after) > 0 ? END_OF_LETTER : END_NOWHERE;
}

// A page is at least half full, and ends at the best place in its second half.
static const char *end_of_page(const char *start) {
    enum { LONGEST_PLACEHOLDER = 7 };
    const char *best = NULL, *placeholder_end = start;
    PageEnd best_end = END_NOWHERE;
    uint32_t before = 0;
    int cells = 0;
    const char *at = start;
    while (*at) {
        const char *next = at;
        const uint32_t character = utf8_next(&next);
        const PageEnd end = at > placeholder_end ? end_between(before, character) : END_NOWHERE;
        if (cells >= PAGE_CELLS / 2 && end >= best_end) {
            best = at;
            best_end = end;
        }
        cells +=
            character == '\n' ? ROW_CELLS - cells % ROW_CELLS : max_int(char_width(character), 1);
        if (cells > PAGE_CELLS || (cells == PAGE_CELLS && character == '\n'))
            return best ? best : at;
        if (character == '{' && strcspn(at, "}") < LONGEST_PLACEHOLDER)
            placeholder_end = at + strcspn(at, "}");
        before = character;
        at = next;
    }
    return at;
}

static const char *past_blanks(const char *text) {
    return text + strspn(text, " \t\n");
}

static int reading_ticks(const char *start, const char *end) {
    int cells = 0;
    while (start < end)
        cells += char_width(utf8_next(&start));
    return NOTICE_TICKS + cells * TICKS_PER_CELL;
}

MessagePage message_page(const char *text, int number) {
    MessagePage page = {0};
    const char *start = past_blanks(text);
    do {
        const char *end = end_of_page(start);
        if (page.count <= number || page.count == 0)
            page = (MessagePage){start, end, page.count, page.count, 0};
        page.count++;
        start = past_blanks(end);
    } while (*start);
    while (page.end > page.start && strchr(" \t\n", page.end[-1]))
        page.end--;
    page.ticks = reading_ticks(page.start, page.end);
    return page;
}
