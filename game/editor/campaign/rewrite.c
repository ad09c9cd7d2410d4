#include "editor/campaign/rewrite.h"

#include <string.h>

#include "base/math/scalar.h"
#include "editor/campaign/level_list.h"

// The story of a level that the campaign lacks would be an error, so it is kept as comments.
#define UNUSED_MARK "// unused: "

static void comment_out(Document *document, int line) {
    Text text = {0};
    text_format(&text, UNUSED_MARK "%s", document_line(document, line));
    document_replace(document, line, text.data);
    text_free(&text);
}

static void set_aside(Document *document, const ConfigSection *section) {
    comment_out(document, section->place.line);
    for (int i = 0; i < section->entries.count; i++)
        comment_out(document, section->entries.items[i].key_place.line);
}

static bool is_story_of(const ConfigSection *section, const char *file) {
    static const char *const TYPES[] = {"level", "before", "after"};
    return string_find(section->type, TYPES, COUNT_OF(TYPES)) >= 0 &&
           level_names_match(section->name, file);
}

static bool heads_story_of(const char *heading, const char *file) {
    Diagnostics ignored = {0};
    Config config;
    const bool heads = config_parse(&config, "", heading, strlen(heading), &ignored) &&
                       config.sections.count > 1 && is_story_of(&config.sections.items[1], file);
    config_free(&config);
    diagnostics_free(&ignored);
    return heads;
}

static void restore_story(Document *document, const char *file) {
    bool restoring = false;
    for (int line = 1; line <= document->lines.count; line++) {
        const char *text = document_line(document, line);
        const bool marked = string_starts_with(text, UNUSED_MARK);
        text += marked ? strlen(UNUSED_MARK) : 0;
        Scan scan = scan_line("", 0, text);
        if (scan_accept(&scan, "["))
            restoring = marked && heads_story_of(text, file);
        if (restoring && marked)
            document_replace(document, line, text);
    }
}

static void move_story(Document *document, const Lineup *lineup, int level, bool is_in) {
    const char *file = lineup->files.items[level];
    const bool was_in = level < lineup->campaign.levels.count;
    if (is_in && !was_in)
        restore_story(document, file);
    for (int i = 0; was_in && !is_in && i < lineup->config.sections.count; i++)
        if (is_story_of(&lineup->config.sections.items[i], file))
            set_aside(document, &lineup->config.sections.items[i]);
}

static void set_count(Document *document, const ConfigEntry *entry, int count) {
    const char *old = document_line(document, entry->key_place.line);
    Scan scan = entry_value_scan(document, entry);
    Text text = {0}, number = {0};
    text_format(&text, "%.*s%d", (int)(scan.at - old), old, count);
    scan_until(&scan, "", &number);
    text_add(&text, scan.at);
    document_replace(document, entry->key_place.line, text.data);
    text_free(&text);
    text_free(&number);
}

// The last zone's `count` may allow for levels that are yet to be made, and then it stays.
static void edit_zone(Document *document, const Lineup *lineup, LevelGroup group,
                      LevelIndices wanted, bool is_last, LineNumbers *emptied) {
    const ConfigEntry *count = config_find(group.section, "count");
    float written = 0;
    if (wanted.count == 0 && group.count > 0)
        set_aside(document, group.section);
    else if (!count)
        level_list_edit(document, lineup, group, wanted, emptied);
    else if (!number_parse(count->value, &written) ||
             (written != (float)wanted.count &&
              !(is_last && written > (float)group.count && written > (float)wanted.count)))
        set_count(document, count, wanted.count);
}

static const ConfigSection *campaign_section(const Config *config) {
    for (int i = 0; i < config->sections.count; i++)
        if (strcmp(config->sections.items[i].type, "campaign") == 0)
            return &config->sections.items[i];
    return NULL;
}

// The new section goes above the first one and its comments.
static void add_campaign_section(Document *document, const Lineup *lineup, LevelIndices all) {
    const Config *config = &lineup->config;
    const bool is_only = config->sections.count == 1;
    int line = is_only ? document->lines.count + 1 : config->sections.items[1].place.line;
    while (!is_only && line > 1 && !document_is_blank(document, line - 1) &&
           scan_is_comment(document_scan(document, line - 1)))
        line--;
    if (line > 1 && !document_is_blank(document, line - 1))
        document_insert(document, line++, "");
    document_insert(document, line++, "[campaign]");
    line += level_list_insert(document, line, lineup, all);
    if (!is_only)
        document_insert(document, line, "");
}

static int compare_descending(const void *a, const void *b) {
    return *(const int *)b - *(const int *)a;
}

// Removes the emptied lines after `line`, and forgets them.
static void remove_after(Document *document, LineNumbers *emptied, int line) {
    if (emptied->count > 1)
        qsort(emptied->items, (size_t)emptied->count, sizeof *emptied->items, compare_descending);
    int kept = 0;
    for (int i = 0; i < emptied->count; i++) {
        if (emptied->items[i] > line)
            document_remove(document, emptied->items[i]);
        else
            emptied->items[kept++] = emptied->items[i];
    }
    emptied->count = kept;
}

// Lines are removed and inserted from the last one up, after all that are only replaced.
static void edit_campaign(Document *document, const Lineup *lineup, LevelIndices all,
                          bool lists_all, LineNumbers *emptied) {
    const ConfigSection *section = campaign_section(&lineup->config);
    if (section && config_find(section, "levels")) {
        const LevelGroup listed = {NULL, section, 0, lineup->campaign.levels.count};
        level_list_edit(document, lineup, listed, all, emptied);
    } else if (lists_all) {
        remove_after(document, emptied, section ? section->place.line : 0);
        if (section)
            level_list_insert(document, section->place.line + 1, lineup, all);
        else
            add_campaign_section(document, lineup, all);
    }
    remove_after(document, emptied, 0);
}

void manifest_rewrite(const Lineup *lineup, const Text *before, const LevelOrder *order,
                      bool lists_all, Text *after) {
    Diagnostics ignored = {0};
    Document document;
    document_parse(&document, "", text_string(before), before->length, &ignored);
    const LevelIndices all = {order->levels,
                              lineup->files.count - order->counts[lineup_left_out(lineup)]};
    LineNumbers emptied = {0};
    bool is_in = false;
    for (int i = 0; i < all.count; i++)
        is_in |= all.items[i] == order->moved;
    move_story(&document, lineup, order->moved, is_in);
    for (int i = 0, first = 0; i < lineup_left_out(lineup); first += order->counts[i++]) {
        const LevelIndices wanted = {order->levels + first, order->counts[i]};
        if (lineup->groups.items[i].section)
            edit_zone(&document, lineup, lineup->groups.items[i], wanted,
                      first + wanted.count == all.count, &emptied);
    }
    edit_campaign(&document, lineup, all, lists_all, &emptied);
    document_write(&document, after);
    free(emptied.items);
    document_free(&document);
    diagnostics_free(&ignored);
}
