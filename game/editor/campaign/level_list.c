#include "editor/campaign/level_list.h"

#include <string.h>

#include "base/math/scalar.h"

enum { LINE_BYTES = 100 };

// One name as the file has it.
typedef struct {
    const char *start, *end;
    int line;
} TypedName;

typedef LIST(TypedName) TypedNames;

Scan entry_value_scan(const Document *document, const ConfigEntry *entry) {
    Scan scan = document_scan(document, entry->key_place.line);
    Text key = {0};
    scan_key(&scan, &key);
    text_free(&key);
    return scan;
}

// Reads as pack_def_names does. Returns where the spaces and the comment after the list begin.
static const char *read_names(Scan scan, TypedNames *names) {
    Text word = {0};
    const char *end = scan.at;
    while (!scan_done(scan)) {
        scan_spaces(&scan);
        const char *start = scan.at;
        if (scan_peek(scan) == ',' || scan_peek(scan) == '"') {
            scan_next(&scan);
        } else {
            scan_until(&scan, ",\"", &word);
            LIST_PUSH(names, (TypedName){start, scan.at, scan.place.line});
        }
        end = scan.at;
    }
    text_free(&word);
    return end;
}

// The names that start and end both lists keep their lines. Those between take the lines of the
// names that they replace, and any more join the last of those.
static int line_for(const TypedNames *typed, int first, LevelIndices wanted, int index) {
    const int shorter = min_int(typed->count, wanted.count), grown = wanted.count - typed->count;
    int head = 0, tail = 0;
    while (head < shorter && wanted.items[head] == first + head)
        head++;
    while (head + tail < shorter &&
           wanted.items[wanted.count - 1 - tail] == first + typed->count - 1 - tail)
        tail++;
    const int place =
        index >= wanted.count - tail ? index - grown : min_int(index, typed->count - tail - 1);
    return typed->items[max_int(place, 0)].line;
}

// A new name leaves out .lvl where the list's first name does.
static void add_name(const Lineup *lineup, const TypedNames *typed, int first, int level,
                     Text *out) {
    const bool is_new = level < first || level >= first + typed->count;
    const TypedName *model = &typed->items[is_new ? 0 : level - first];
    const size_t model_length = (size_t)(model->end - model->start);
    const char *file = lineup->files.items[level];
    if (!is_new)
        text_add_bytes(out, model->start, model_length);
    else if (path_has_suffix(file, ".lvl") && !memchr(model->start, '.', model_length))
        text_add_bytes(out, file, strlen(file) - strlen(".lvl"));
    else
        text_add(out, file);
}

typedef struct {
    const Lineup *lineup;
    TypedNames typed;
    int first;
    LevelIndices wanted;
    int *lines; // for each of `wanted`
} ListEdit;

static bool line_is_right(const ListEdit *edit, int line) {
    int old = 0;
    while (old < edit->typed.count && edit->typed.items[old].line != line)
        old++;
    for (int i = 0; i < edit->wanted.count; i++) {
        if (edit->lines[i] != line)
            continue;
        if (old == edit->typed.count || edit->typed.items[old].line != line ||
            edit->wanted.items[i] != edit->first + old)
            return false;
        old++;
    }
    return old == edit->typed.count || edit->typed.items[old].line != line;
}

static void rewrite_line(Document *document, const ListEdit *edit, const ConfigEntry *entry,
                         LineNumbers *emptied) {
    const int line = entry->key_place.line;
    const char *old = document_line(document, line);
    const Scan value = entry_value_scan(document, entry);
    TypedNames ignored = {0};
    const char *tail = read_names(value, &ignored);
    free(ignored.items);
    Text text = {0};
    text_add_bytes(&text, old, (size_t)(value.at - old));
    int count = 0;
    for (int i = 0; i < edit->wanted.count; i++) {
        if (edit->lines[i] != line)
            continue;
        text_add(&text, count++ > 0 ? ", " : "");
        add_name(edit->lineup, &edit->typed, edit->first, edit->wanted.items[i], &text);
    }
    text_add(&text, tail);
    Scan comment = scan_line("", 0, tail);
    scan_spaces(&comment);
    if (count > 0 || scan_peek(comment))
        document_replace(document, line, count > 0 ? text.data : comment.at);
    else
        LIST_PUSH(emptied, line);
    text_free(&text);
}

void level_list_edit(Document *document, const Lineup *lineup, LevelGroup listed,
                     LevelIndices wanted, LineNumbers *emptied) {
    const ConfigSection *section = listed.section;
    ListEdit edit = {lineup, {0}, listed.first, wanted, NEW_ARRAY(int, wanted.count + 1)};
    for (int i = 0; i < section->entries.count; i++)
        if (strcmp(section->entries.items[i].key, "levels") == 0)
            read_names(entry_value_scan(document, &section->entries.items[i]), &edit.typed);
    for (int i = 0; edit.typed.count > 0 && i < wanted.count; i++)
        edit.lines[i] = line_for(&edit.typed, listed.first, wanted, i);
    for (int i = 0; edit.typed.count > 0 && i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        if (strcmp(entry->key, "levels") == 0 && !line_is_right(&edit, entry->key_place.line))
            rewrite_line(document, &edit, entry, emptied);
    }
    free(edit.typed.items);
    free(edit.lines);
}

int level_list_insert(Document *document, int line, const Lineup *lineup, LevelIndices wanted) {
    Text text = {0};
    int lines = 0;
    for (int i = 0; i < wanted.count; i++) {
        text_format(&text, "%s%s",
                    text.length > 0 ? ", " : "levels = ", lineup->files.items[wanted.items[i]]);
        if (i + 1 < wanted.count &&
            text.length + strlen(lineup->files.items[wanted.items[i + 1]]) + 2 <= LINE_BYTES)
            continue;
        document_insert(document, line + lines++, text.data);
        text_clear(&text);
    }
    text_free(&text);
    return lines;
}
