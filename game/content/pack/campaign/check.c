#include "content/pack/campaign/check.h"

#include <string.h>

#include "base/os/file.h"
#include "base/string_index.h"
#include "content/pack/campaign/ships.h"

#define STORY_PREFIX "story."
#define EFFECTS_FOLDER "sound/effects"

enum { MOST_SUGGESTIONS = 20 }; // for translations, since each looks at every key

typedef LIST(const char *) KeyList;

// zap-2.wav is a variant of the effect zap.
static void drop_variant(char *name) {
    char *dash = strrchr(name, '-');
    const size_t digits = dash ? strspn(dash + 1, "0123456789") : 0;
    if (digits >= 1 && digits <= 2 && !dash[1 + digits])
        *dash = '\0';
}

// The names, without extensions, of the files beside the one that `name` would be.
static PathList names_beside(SearchPath search, const char *folder, const char *name) {
    const int prefix = (int)(path_name(name) - name);
    Text inner = {0};
    text_format(&inner, "%s%s%.*s", folder, prefix ? "/" : "", max_int(prefix - 1, 0), name);
    PathList roots = search_path_all(search, inner.data), names = {0};
    for (int root = roots.count - 1; root >= 0; root--) {
        PathList files = folder_list(roots.items[root], "");
        for (int i = 0; i < files.count; i++) {
            const char *file = path_name(files.items[i]), *dot = strrchr(file, '.');
            Text found = {0};
            if (!dot || path_has_suffix(file, ".def"))
                continue;
            text_format(&found, "%.*s%.*s", prefix, name, (int)(dot - file), file);
            if (strcmp(folder, EFFECTS_FOLDER) == 0)
                drop_variant(found.data);
            LIST_PUSH(&names, found.data);
        }
        path_list_free(&files);
    }
    path_list_free(&roots);
    text_free(&inner);
    return names;
}

static void check_file(SearchPath search, const char *folder, AssetName asset,
                       Diagnostics *diagnostics) {
    if (!asset.name)
        return;
    PathList names = names_beside(search, folder, asset.name);
    bool found = false;
    for (int i = 0; i < names.count; i++)
        found |= strcmp(names.items[i], asset.name) == 0;
    Text advice = {0};
    if (!found) {
        text_add_advice(&advice, asset.name, (const char *const *)names.items, names.count);
        diagnose_error(diagnostics, asset.place, "there is no %s in %s/%s", asset.name, folder,
                       text_string(&advice));
    }
    text_free(&advice);
    path_list_free(&names);
}

static void add_key(KeyList *keys, StoryText text) {
    if (text.key)
        LIST_PUSH(keys, text.key);
}

static KeyList story_keys(const Campaign *campaign) {
    KeyList keys = {0};
    LIST_PUSH(&keys, STORY_TITLE_KEY);
    LIST_PUSH(&keys, STORY_ABOUT_KEY);
    for (int i = 0; i < campaign->levels.count; i++) {
        const CampaignLevel *level = &campaign->levels.items[i];
        add_key(&keys, level->briefing);
        add_key(&keys, level->debriefing);
        for (int line = 0; line < level->before.count; line++)
            add_key(&keys, level->before.items[line].text);
        for (int line = 0; line < level->after.count; line++)
            add_key(&keys, level->after.items[line].text);
    }
    for (int i = 0; i < campaign->zones.count; i++) {
        add_key(&keys, campaign->zones.items[i].title);
        add_key(&keys, campaign->zones.items[i].about);
    }
    for (int i = 0; i < campaign->speakers.count; i++)
        add_key(&keys, campaign->speakers.items[i].name);
    add_key(&keys, campaign->ending.title);
    for (int i = 0; i < campaign->ending.paragraphs.count; i++)
        add_key(&keys, campaign->ending.paragraphs.items[i]);
    for (int i = 0; i < campaign->credits.count; i++) {
        add_key(&keys, campaign->credits.items[i].role);
        add_key(&keys, campaign->credits.items[i].names);
    }
    return keys;
}

typedef struct {
    KeyList keys;
    StringIndex index;
    int suggestions;
    Diagnostics *diagnostics;
} KeyCheck;

static void check_key(KeyCheck *check, const ConfigSection *section, const ConfigEntry *entry) {
    Text key = {0};
    text_format(&key, "%s%s%s", section->type, section->type[0] ? "." : "", entry->key);
    if (string_starts_with(key.data, STORY_PREFIX) &&
        string_index_find(&check->index, key.data) < 0) {
        const char *meant = check->suggestions++ < MOST_SUGGESTIONS
                                ? string_suggest(key.data, check->keys.items, check->keys.count)
                                : NULL;
        diagnose_warning(check->diagnostics, entry->key_place,
                         "pack.def has no text with the key %s, so this is never shown%s%s%s",
                         key.data, meant ? ": did you mean " : "", meant ? meant : "",
                         meant ? "?" : "");
    }
    text_free(&key);
}

static void check_language(KeyCheck *check, const char *folder) {
    PathList files = folder_list(folder, ".lang");
    for (int i = 0; i < files.count; i++) {
        Diagnostics ignored = {0}; // loading the language reports them
        Config config = {0};
        config_load(&config, files.items[i], &ignored);
        for (int s = 0; s < config.sections.count; s++)
            for (int e = 0; e < config.sections.items[s].entries.count; e++)
                check_key(check, &config.sections.items[s],
                          &config.sections.items[s].entries.items[e]);
        config_free(&config);
        diagnostics_free(&ignored);
    }
    path_list_free(&files);
}

static void check_translations(const Campaign *campaign, const char *root,
                               Diagnostics *diagnostics) {
    KeyCheck check = {.keys = story_keys(campaign), .diagnostics = diagnostics};
    for (int i = 0; i < check.keys.count; i++)
        string_index_set(&check.index, check.keys.items[i], i);
    char *folder = path_join(root, "lang");
    PathList languages = folder_list(folder, "");
    for (int i = 0; i < languages.count; i++)
        check_language(&check, languages.items[i]);
    path_list_free(&languages);
    free(folder);
    string_index_free(&check.index);
    free((void *)check.keys.items);
}

void campaign_check(const Campaign *campaign, SearchPath search, const Defs *defs,
                    Diagnostics *diagnostics) {
    for (int i = 0; i < campaign->speakers.count; i++) {
        check_file(search, "sprites", campaign->speakers.items[i].portrait, diagnostics);
        check_file(search, EFFECTS_FOLDER, campaign->speakers.items[i].voice, diagnostics);
    }
    check_file(search, "sprites", campaign->ending.picture, diagnostics);
    check_file(search, "sprites", campaign->ending.convoy, diagnostics);
    check_file(search, "sound/music", campaign->ending.music, diagnostics);
    campaign_check_ships(campaign, defs, diagnostics);
    check_translations(campaign, search.pack ? search.pack : search.assets, diagnostics);
}

void campaign_check_speaker(const Campaign *campaign, const char *id, Place place,
                            Diagnostics *diagnostics) {
    if (campaign_find_speaker(campaign, id) != NO_SPEAKER)
        return;
    const char *meant = campaign_suggest_speaker(campaign, id);
    diagnose_warning(diagnostics, place,
                     "pack.def has no [speaker %s], so there is no name or portrait to show%s%s%s",
                     id, meant ? ": did you mean " : "", meant ? meant : "", meant ? "?" : "");
}
