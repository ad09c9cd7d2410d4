#include "content/pack/campaign.h"

#include <string.h>

#include "base/math/scalar.h"
#include "base/text/value.h"
#include "content/pack/campaign/reader.h"

typedef struct {
    const char *type;
    bool named;
    void (*read)(CampaignReader *reader, const ConfigSection *section);
} SectionKind;

// In the order of reading, since dialogue names levels and speakers. [campaign] and [zone] are
// read together before the others.
static const SectionKind SECTIONS[] = {
    {"campaign", false, NULL},
    {"zone", true, NULL},
    {"speaker", true, story_read_speaker},
    {"level", true, story_read_level},
    {"before", true, story_read_before},
    {"after", true, story_read_after},
    {"ending", false, story_read_ending},
    {"credits", false, story_read_credits},
};

static void report_unknown_section(CampaignReader *reader, const ConfigSection *section) {
    static const char *const DIALOGUE[] = {"dialogue", "dialog", "story", "scene"};
    if (string_find(section->type, DIALOGUE, COUNT_OF(DIALOGUE)) >= 0) {
        diagnose_error(reader->diagnostics, section->place,
                       "dialogue goes under [before LEVEL] or [after LEVEL]");
        return;
    }
    const char *types[COUNT_OF(SECTIONS)];
    for (int i = 0; i < COUNT_OF(SECTIONS); i++)
        types[i] = SECTIONS[i].type;
    diagnose_unknown(reader->diagnostics, section->place, "section", section->type, types,
                     COUNT_OF(types));
}

static const SectionKind *kind_of(const ConfigSection *section) {
    for (int i = 0; i < COUNT_OF(SECTIONS); i++)
        if (strcmp(SECTIONS[i].type, section->type) == 0)
            return &SECTIONS[i];
    return NULL;
}

static bool heading_is_valid(CampaignReader *reader, const ConfigSection *section) {
    const SectionKind *kind = kind_of(section);
    if (!kind)
        report_unknown_section(reader, section);
    else if (kind->named && section->name[0] == '\0')
        diagnose_error(reader->diagnostics, section->place,
                       "this heading needs a name, as in [%s first]", kind->type);
    else if (!kind->named && section->name[0] != '\0')
        diagnose_error(reader->diagnostics, section->place, "[%s] takes no name", kind->type);
    else
        return pack_def_claim(reader, section, section->name);
    return false;
}

bool campaign_read(Campaign *campaign, CampaignSource source, Diagnostics *diagnostics) {
    *campaign = (Campaign){.offers_upgrades = true};
    const int first_message = diagnostics->list.count;
    CampaignReader reader = {.campaign = campaign,
                             .source = source,
                             .diagnostics = diagnostics,
                             .errors_before = diagnostics->errors};
    const Config *manifest = source.manifest;
    for (int i = 1; i < manifest->sections.count && pack_def_goes_on(&reader); i++)
        if (heading_is_valid(&reader, &manifest->sections.items[i]))
            LIST_PUSH(&reader.sections, &manifest->sections.items[i]);
    campaign_read_order(&reader);
    for (int kind = 0; kind < COUNT_OF(SECTIONS); kind++)
        for (int i = 0; SECTIONS[kind].read && i < reader.sections.count; i++)
            if (kind_of(reader.sections.items[i]) == &SECTIONS[kind] && pack_def_goes_on(&reader))
                SECTIONS[kind].read(&reader, reader.sections.items[i]);
    free((void *)reader.sections.items);
    string_index_free(&reader.claimed);
    free(reader.listed_prefix);
    path_list_free(&reader.listed_files);
    diagnostics_sort(diagnostics, first_message);
    return diagnostics->errors == reader.errors_before;
}

void campaign_free(Campaign *campaign) {
    for (int i = 0; i < campaign->levels.count; i++) {
        free(campaign->levels.items[i].before.items);
        free(campaign->levels.items[i].after.items);
    }
    for (int i = 0; i < campaign->strings.count; i++)
        free(campaign->strings.items[i]);
    free(campaign->levels.items);
    path_list_free(&campaign->level_ids);
    free(campaign->zones.items);
    free(campaign->speakers.items);
    free(campaign->ending.paragraphs.items);
    free(campaign->credits.items);
    free(campaign->ships.items);
    free((void *)campaign->strings.items);
    *campaign = (Campaign){0};
}

PathList campaign_paths(const Campaign *campaign) {
    PathList paths = {0};
    for (int i = 0; i < campaign->levels.count; i++)
        LIST_PUSH(&paths, string_copy(campaign->levels.items[i].path));
    return paths;
}

const CampaignLevel *campaign_level_at(const Campaign *campaign, const char *path) {
    for (int i = 0; i < campaign->levels.count; i++)
        if (strcmp(campaign->levels.items[i].path, path) == 0)
            return &campaign->levels.items[i];
    return NULL;
}

int campaign_find_speaker(const Campaign *campaign, const char *id) {
    for (int i = 0; i < campaign->speakers.count; i++)
        if (string_equal_fold(campaign->speakers.items[i].id, id))
            return i;
    return NO_SPEAKER;
}

const char *campaign_suggest_speaker(const Campaign *campaign, const char *id) {
    const char *ids[CAMPAIGN_MAX_SPEAKERS];
    for (int i = 0; i < campaign->speakers.count; i++)
        ids[i] = campaign->speakers.items[i].id;
    return string_suggest(id, ids, campaign->speakers.count);
}
