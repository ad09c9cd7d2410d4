// Finds the files that pack.def's names of levels stand for.
#include <string.h>

#include "base/os/file.h"
#include "base/os/path_syntax.h"
#include "base/text/value.h"
#include "content/pack/campaign/reader.h"
#include "content/pack/level_files.h"
#include "content/pack/manifest.h"

// `file` is under levels/.
static void add_file(CampaignReader *reader, const char *file) {
    CampaignLevel level = {
        .path = pack_def_keep(reader, "%s/%s", reader->source.folder, file),
        .name = pack_def_keep(reader, "%.*s", (int)level_stem_length(file), file),
    };
    level.briefing.key = pack_def_story_key(reader, "%s.briefing", level.name);
    level.debriefing.key = pack_def_story_key(reader, "%s.debriefing", level.name);
    LIST_PUSH(&reader->campaign->levels, level);
    char id[PACK_ID_SIZE];
    manifest_id(level.name, id);
    LIST_PUSH(&reader->campaign->level_ids, string_copy(id));
}

// The names of the level files in levels/, or in the folder of it that `prefix` names.
static PathList list_files(const CampaignReader *reader, const char *prefix) {
    char *folder = path_join(reader->source.folder, prefix);
    PathList paths = folder_list(prefix[0] ? folder : reader->source.folder, ""), files = {0};
    for (int i = 0; i < paths.count; i++) {
        Text file = {0};
        text_format(&file, "%s%s%s", prefix, prefix[0] ? "/" : "", path_name(paths.items[i]));
        if (file_is_level(paths.items[i]))
            LIST_PUSH(&files, file.data);
        else
            text_free(&file);
    }
    path_list_free(&paths);
    free(folder);
    return files;
}

// Whether `typed` is the file's name, with or without its extension. Case does not matter.
static bool names_file(const char *typed, const char *file) {
    char *stem = string_copy(file);
    stem[level_stem_length(stem)] = '\0';
    const bool same = string_equal_fold(typed, file) || string_equal_fold(typed, stem);
    free(stem);
    return same;
}

// The level that has the file's name, whatever its extension.
static int level_like(const Campaign *campaign, const char *file) {
    for (int i = 0; i < campaign->levels.count; i++)
        if (names_file(campaign->levels.items[i].name, file))
            return i;
    return NO_CAMPAIGN_LEVEL;
}

// A level is often kept in several formats.
static const char *best_format(const PathList *files, const char *file) {
    const size_t stem = level_stem_length(file);
    for (int i = 0; level_ending_of(file) != ENDING_LVL && i < files->count; i++) {
        const char *other = files->items[i];
        if (strncmp(other, file, stem) == 0 && level_stem_length(other) == stem &&
            level_ending_of(other) < level_ending_of(file))
            file = other;
    }
    return file;
}

void campaign_add_all_levels(CampaignReader *reader) {
    PathList files = list_files(reader, "");
    const Place place = {.path = reader->source.folder};
    for (int i = 0; i < files.count; i++) {
        const char *file = best_format(&files, files.items[i]);
        if ((reader->source.skips_tiled && level_ending_of(file) != ENDING_LVL) ||
            level_like(reader->campaign, file) != NO_CAMPAIGN_LEVEL)
            continue;
        if (!pack_def_has_room(reader, place, reader->campaign->levels.count, CAMPAIGN_MAX_LEVELS,
                               "levels"))
            break;
        add_file(reader, file);
    }
    path_list_free(&files);
}

static const char *choose_file(const PathList *files, const char *typed) {
    const char *found = NULL;
    for (int i = 0; i < files->count; i++)
        if (strcmp(typed, files->items[i]) == 0 || (!found && names_file(typed, files->items[i])))
            found = files->items[i];
    return found && !string_equal_fold(typed, found) ? best_format(files, found) : found;
}

static bool has_ending_inside(const char *name) {
    for (LevelEnding i = ENDING_LVL; i < ENDING_OTHER; i++) {
        const char *ending = strstr(name, LEVEL_ENDINGS[i]);
        if (ending && ending[strlen(LEVEL_ENDINGS[i])] == ' ')
            return true;
    }
    return false;
}

static void report_missing(CampaignReader *reader, ListedName listed, const PathList *files) {
    Text advice = {0};
    if (has_ending_inside(listed.name))
        text_add(&advice, ": put commas between the names");
    else
        text_add_advice(&advice, listed.name, (const char *const *)files->items, files->count);
    diagnose_error(reader->diagnostics, listed.place, "there is no level %s in levels/%s",
                   listed.name, text_string(&advice));
    text_free(&advice);
}

// Names start inside levels/, but it is natural to write that folder too, and on Windows to write
// backslashes.
static const char *under_levels(CampaignReader *reader, const char *name) {
    char *turned = pack_def_keep(reader, "%s", name);
    path_turn_backslashes(turned);
    const char *under = path_under("levels", turned);
    return under ? under : turned;
}

static const PathList *files_under(CampaignReader *reader, const char *prefix) {
    if (!reader->listed_prefix || strcmp(reader->listed_prefix, prefix) != 0) {
        free(reader->listed_prefix);
        path_list_free(&reader->listed_files);
        reader->listed_prefix = string_copy(prefix);
        reader->listed_files = list_files(reader, prefix);
    }
    return &reader->listed_files;
}

void campaign_add_level(CampaignReader *reader, ListedName listed) {
    const char *typed = under_levels(reader, listed.name);
    if (typed[0] == '/' || typed[0] == '.' || strstr(typed, "/.")) {
        diagnose_error(reader->diagnostics, listed.place,
                       "a level must be inside the pack's levels/: write its name from there, as "
                       "in first.lvl or docks/first.lvl");
        return;
    }
    char *prefix = string_copy(typed);
    char *slash = strrchr(prefix, '/');
    *(slash ? slash : prefix) = '\0';
    const PathList *files = files_under(reader, prefix);
    const char *file = choose_file(files, typed);
    if (!file)
        report_missing(reader, listed, files);
    else if (level_like(reader->campaign, file) != NO_CAMPAIGN_LEVEL)
        diagnose_error(reader->diagnostics, listed.place,
                       "the campaign has a level of this name already: to play one twice, copy its "
                       "file under another name");
    else
        add_file(reader, file);
    free(prefix);
}

int campaign_named_level(CampaignReader *reader, ListedName listed) {
    const Campaign *campaign = reader->campaign;
    char *name = string_copy(under_levels(reader, listed.name));
    name[level_stem_length(name)] = '\0';
    const char **names = NEW_ARRAY(const char *, campaign->levels.count + 1);
    for (int i = 0; i < campaign->levels.count; i++)
        names[i] = campaign->levels.items[i].name;
    const int index = string_find(name, names, campaign->levels.count);
    if (index < 0 && !reader->source.skips_absent) {
        Text advice = {0};
        text_add_advice(&advice, name, names, campaign->levels.count);
        diagnose_error(reader->diagnostics, listed.place, "the campaign has no level %s%s", name,
                       text_string(&advice));
        text_free(&advice);
    }
    free((void *)names);
    free(name);
    return index < 0 ? NO_CAMPAIGN_LEVEL : index;
}
