#include "editor/campaign/lineup.h"

#include <string.h>

#include "base/os/file.h"
#include "base/os/path_syntax.h"
#include "content/pack/level_files.h"
#include "content/pack/pack.h"

enum { MAX_FOLDER_DEPTH = 8 };

static const char *from_levels(const char *name) {
    const char *under = path_under("levels", name);
    return under ? under : name;
}

static char *plain_name(const char *name) {
    char *turned = string_copy(name);
    path_turn_backslashes(turned);
    char *plain = string_copy(from_levels(turned));
    plain[level_stem_length(plain)] = '\0';
    free(turned);
    return plain;
}

bool level_names_match(const char *a, const char *b) {
    char *first = plain_name(a), *second = plain_name(b);
    const bool match = string_equal_fold(first, second);
    free(first);
    free(second);
    return match;
}

// A level that is kept in several formats is offered in the one that the game prefers.
static void offer(Lineup *lineup, const char *file) {
    for (int i = 0; i < lineup->files.count; i++) {
        char **known = &lineup->files.items[i];
        if (!level_names_match(*known, file))
            continue;
        if (i >= lineup->campaign.levels.count && level_ending_of(file) < level_ending_of(*known)) {
            free(*known);
            *known = string_copy(file);
        }
        return;
    }
    LIST_PUSH(&lineup->files, string_copy(file));
}

static void add_left_out(Lineup *lineup, const char *levels) {
    PathList folders = {0};
    LIST_PUSH(&folders, string_copy(levels));
    for (int depth = 0, next = 0; depth < MAX_FOLDER_DEPTH; depth++)
        for (const int end = folders.count; next < end; next++) {
            PathList paths = folder_list(folders.items[next], "");
            for (int i = 0; i < paths.count; i++) {
                const char *file = path_under(levels, paths.items[i]);
                if (folder_exists(paths.items[i]))
                    LIST_PUSH(&folders, string_copy(paths.items[i]));
                else if (file_is_level(paths.items[i]))
                    offer(lineup, file);
            }
            path_list_free(&paths);
        }
    path_list_free(&folders);
}

static const ConfigSection *next_zone_section(const Config *config, int *index) {
    while (++*index < config->sections.count)
        if (strcmp(config->sections.items[*index].type, "zone") == 0)
            return &config->sections.items[*index];
    return NULL;
}

// The campaign ends with an empty group that levels can be moved to, unless no zone has its last
// level. That group is the next zone whose `count` is yet to be filled, or else no zone.
static void add_groups(Lineup *lineup) {
    const Campaign *campaign = &lineup->campaign;
    const int count = campaign->levels.count;
    int section = 0;
    bool ends_in_zone = true;
    for (int i = 0; i < campaign->zones.count; i++) {
        const CampaignZone *zone = &campaign->zones.items[i];
        ends_in_zone = zone->title.text != NULL;
        LIST_PUSH(&lineup->groups,
                  (LevelGroup){zone,
                               ends_in_zone ? next_zone_section(&lineup->config, &section) : NULL,
                               zone->first, zone->count});
    }
    if (ends_in_zone)
        LIST_PUSH(&lineup->groups,
                  (LevelGroup){NULL, next_zone_section(&lineup->config, &section), count, 0});
    LIST_PUSH(&lineup->groups, (LevelGroup){NULL, NULL, count, lineup->files.count - count});
}

bool lineup_read(Lineup *lineup, const char *root, const Text *bytes, Diagnostics *diagnostics) {
    *lineup = (Lineup){0};
    char *path = path_join(root, PACK_MANIFEST), *levels = path_join(root, "levels");
    const bool read =
        config_parse_with_repeats(&lineup->config, path, text_string(bytes), bytes->length,
                                  diagnostics) &&
        campaign_read(&lineup->campaign, (CampaignSource){&lineup->config, levels, false, false},
                      diagnostics);
    if (read) {
        for (int i = 0; i < lineup->campaign.levels.count; i++)
            LIST_PUSH(&lineup->files,
                      string_copy(path_under(levels, lineup->campaign.levels.items[i].path)));
        add_left_out(lineup, levels);
        add_groups(lineup);
    } else {
        lineup_free(lineup);
    }
    free(path);
    free(levels);
    return read;
}

void lineup_free(Lineup *lineup) {
    campaign_free(&lineup->campaign);
    config_free(&lineup->config);
    path_list_free(&lineup->files);
    free(lineup->groups.items);
    *lineup = (Lineup){0};
}

int lineup_find(const Lineup *lineup, const char *file) {
    for (int i = 0; i < lineup->files.count; i++)
        if (strcmp(lineup->files.items[i], file) == 0)
            return i;
    return -1;
}

LineupSlot lineup_slot_of(const Lineup *lineup, int level) {
    const LevelGroup *groups = lineup->groups.items;
    int group = 0;
    while (group < lineup_left_out(lineup) && level >= groups[group].first + groups[group].count)
        group++;
    return (LineupSlot){group, level - groups[group].first};
}

LineupSlot lineup_step(const Lineup *lineup, int level, int step) {
    const LevelGroup *groups = lineup->groups.items;
    const LineupSlot own = lineup_slot_of(lineup, level);
    const int position = own.position + step, next = own.group + step;
    if (own.group == lineup_left_out(lineup))
        return own;
    if (position >= 0 && position < groups[own.group].count)
        return (LineupSlot){own.group, position + (step > 0)};
    if (next < 0 || next == lineup_left_out(lineup))
        return own;
    // The only level of a zone cannot leave it empty, so it changes places with its neighbour.
    const int past = groups[own.group].section && groups[own.group].count == 1;
    const int count = groups[next].count;
    return (LineupSlot){next, step > 0 ? (past && count > 0) : count - past};
}

LineupSlot lineup_across(const Lineup *lineup, int level) {
    if (level < lineup->campaign.levels.count)
        return (LineupSlot){lineup_left_out(lineup), 0};
    int group = lineup_left_out(lineup) - 1;
    while (group > 0 && lineup->groups.items[group].count == 0)
        group--;
    return (LineupSlot){group, lineup->groups.items[group].count};
}
