#include "editor/range/def_file.h"

#include <string.h>

#include "base/text/scan.h"
#include "level/format/def_lines.h"

enum { MAX_NUMBER = 1 << 20 };

static bool is_blank(const Document *document, int line) {
    return scan_peek(document_scan(document, line)) == 0;
}

static bool is_heading(const Document *document, int line) {
    return scan_peek(document_scan(document, line)) == '[';
}

// A # does not count, since above a level's heading it is a wall.
static int first_comment_above(const Document *document, int line) {
    while (line > 1 && !is_blank(document, line - 1) &&
           scan_done(document_scan(document, line - 1)))
        line--;
    return line;
}

static Sort sort_of(const char *type) {
    Sort sort = 0;
    while (sort < SORT_COUNT && !string_equal_fold(type, SORTS[sort].heading) &&
           !(SORTS[sort].numbered && string_equal_fold(type, SORTS[sort].numbered)))
        sort++;
    return sort;
}

// A level's other lines become blank, so that its definitions keep their line numbers.
static void add_definition_lines(const DefFile *file, Text *lines) {
    const Document *document = &file->document;
    DefBlocks blocks = {0};
    if (file->origin == ORIGIN_LEVEL)
        blocks = def_lines_find(document);
    else
        LIST_PUSH(&blocks, (DefBlock){.first = 1, .last = document->lines.count});
    for (int i = 0, line = 1; i < blocks.count; i++)
        for (; line <= blocks.items[i].last; line++)
            text_format(lines, "%s\n",
                        line >= blocks.items[i].first ? document_line(document, line) : "");
    free(blocks.items);
}

void excerpt_key(Text *key, Sort sort, const char *name, int number) {
    text_clear(key);
    text_format(key, "%s %s %d", sort < SORT_COUNT ? SORTS[sort].heading : "", name, number);
    string_lower(key->data);
}

static void find_lines(Excerpt *excerpt) {
    const Document *document = &excerpt->file->document;
    const int heading = excerpt->section->place.line;
    int next = heading + 1;
    while (next <= document->lines.count && !is_heading(document, next))
        next++;
    excerpt->last =
        (next <= document->lines.count ? first_comment_above(document, next) : next) - 1;
    while (is_blank(document, excerpt->last))
        excerpt->last--;
    excerpt->first = first_comment_above(document, heading);
    if (excerpt->file->origin == ORIGIN_TYPED && excerpt->file->excerpts.count == 0)
        for (excerpt->first = 1; is_blank(document, excerpt->first);)
            excerpt->first++;
}

static void add_excerpt(DefFile *file, const ConfigSection *section) {
    Excerpt excerpt = {.file = file,
                       .section = section,
                       .sort = sort_of(section->type),
                       .name = string_copy(section->name)};
    char *space = strchr(excerpt.name, ' ');
    float number = 0;
    if (space && number_parse(space + strspn(space, " "), &number)) {
        *space = '\0';
        excerpt.number = clamp_int(round_int(number), 0, MAX_NUMBER);
    }
    Text key = {0}, text = {0};
    excerpt_key(&key, excerpt.sort, excerpt.name, excerpt.number);
    find_lines(&excerpt);
    for (int line = excerpt.first; line <= excerpt.last; line++)
        text_format(&text, "%s\n", document_line(&file->document, line));
    excerpt.key = key.data;
    excerpt.text = text.data;
    LIST_PUSH(&file->excerpts, excerpt);
}

DefFile *def_file_parse(const char *path, const Text *bytes, DefOrigin origin,
                        Diagnostics *diagnostics) {
    DefFile *file = NEW(DefFile);
    Text lines = {0};
    file->origin = origin;
    file->unreadable =
        !document_parse(&file->document, path, text_string(bytes), bytes->length, diagnostics);
    add_definition_lines(file, &lines);
    config_parse(&file->config, path, text_string(&lines), lines.length, diagnostics);
    for (int i = 1; i < file->config.sections.count; i++)
        add_excerpt(file, &file->config.sections.items[i]);
    text_free(&lines);
    return file;
}

void def_file_free(DefFile *file) {
    if (!file)
        return;
    for (int i = 0; i < file->excerpts.count; i++) {
        free(file->excerpts.items[i].name);
        free(file->excerpts.items[i].key);
        free(file->excerpts.items[i].text);
    }
    free(file->excerpts.items);
    config_free(&file->config);
    document_free(&file->document);
    free(file);
}

const Excerpt *def_file_find(const DefFile *file, const char *key) {
    for (int i = 0; i < file->excerpts.count; i++)
        if (strcmp(file->excerpts.items[i].key, key) == 0)
            return &file->excerpts.items[i];
    return NULL;
}

Document def_file_edit(const DefFile *file) {
    const Text *bytes = &file->document.original;
    Diagnostics ignored = {0}; // def_file_parse has given them
    Document document;
    document_parse(&document, file->document.path, text_string(bytes), bytes->length, &ignored);
    diagnostics_free(&ignored);
    return document;
}

// Lines that stay the same at either end are not touched, so they keep their own line ends.
static void replace_lines(Document *document, int first, int last, const char *text) {
    LIST(char *) lines = {0};
    char *copy = string_copy(text);
    for (char *line = copy, *end; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        LIST_PUSH(&lines, line);
    }
    while (lines.count > 0 && last >= first &&
           strcmp(lines.items[lines.count - 1], document_line(document, last)) == 0) {
        lines.count--;
        last--;
    }
    for (int i = 0; i < lines.count; i++)
        (first + i <= last ? document_replace : document_insert)(document, first + i,
                                                                 lines.items[i]);
    for (; last >= first + lines.count; last--)
        document_remove(document, last);
    free((void *)lines.items);
    free(copy);
}

void def_file_replace(Document *document, const Excerpt *excerpt, const char *text) {
    const bool takes_gap = !text && excerpt->first > 1 && is_blank(document, excerpt->first - 1);
    replace_lines(document, excerpt->first - takes_gap, excerpt->last, text ? text : "");
}

void def_file_insert(Document *document, int after_line, const char *text) {
    const bool gap_before = after_line > 0 && !is_blank(document, after_line),
               gap_after =
                   after_line < document->lines.count && !is_blank(document, after_line + 1);
    Text spaced = {0};
    text_format(&spaced, "%s%s%s", gap_before ? "\n" : "", text, gap_after ? "\n" : "");
    replace_lines(document, after_line + 1, after_line, spaced.data);
    text_free(&spaced);
}
