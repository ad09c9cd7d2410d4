// Reads [campaign] and [zone], which say what is played and in what order.
#include <string.h>

#include "base/math/scalar.h"
#include "content/pack/campaign/reader.h"

enum { ZONE_MAX_ABOUT = 300 }; // characters, which leaves room for a row of levels under them

// A zone as written, before its levels are known.
typedef struct {
    CampaignZone zone;
    Place place;
    NameList levels;
    int count; // 0 when left out
} ZonePlan;

typedef LIST(ZonePlan) ZonePlans;

static void read_ships(CampaignReader *reader, const ConfigEntry *entry) {
    NameList names = {0};
    pack_def_names(reader, entry, CAMPAIGN_MAX_SHIPS, "ships", &names);
    for (int i = 0; i < names.count; i++) {
        char *name = pack_def_keep(reader, "%s", names.items[i].name);
        string_lower(name);
        LIST_PUSH(&reader->campaign->ships, (AssetName){name, names.items[i].place});
    }
    free(names.items);
}

static void read_campaign(CampaignReader *reader, const ConfigSection *section, NameList *levels) {
    enum { LEVELS, UPGRADES, SHIPS };
    static const SectionKey KEYS[] = {{"levels", true}, {"upgrades", false}, {"ships", false}};
    for (int i = 0; i < section->entries.count && pack_def_goes_on(reader); i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        const int key = pack_def_key(reader, section, entry, KEYS, COUNT_OF(KEYS));
        if (key == LEVELS)
            pack_def_names(reader, entry, CAMPAIGN_MAX_LEVELS, "levels", levels);
        else if (key == UPGRADES)
            config_bool(entry, &reader->campaign->offers_upgrades, reader->diagnostics);
        else if (key == SHIPS)
            read_ships(reader, entry);
    }
}

static ZonePlan read_zone(CampaignReader *reader, const ConfigSection *section) {
    enum { TITLE, ABOUT, COLOR, LEVELS, COUNT };
    static const SectionKey KEYS[] = {
        {"title", false}, {"about", false}, {"color", false}, {"levels", true}, {"count", false}};
    ZonePlan plan = {.place = section->place};
    CampaignZone *zone = &plan.zone;
    zone->title = (StoryText){pack_def_story_key(reader, "zone.%s", section->name),
                              pack_def_keep(reader, "%s", section->name)};
    zone->about.key = pack_def_story_key(reader, "zone.%s.about", section->name);
    for (int i = 0; i < section->entries.count && pack_def_goes_on(reader); i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        const int key = pack_def_key(reader, section, entry, KEYS, COUNT_OF(KEYS));
        if (key == TITLE)
            zone->title.text = pack_def_text(reader, entry, STORY_MAX_LABEL);
        else if (key == ABOUT)
            zone->about.text = pack_def_text(reader, entry, ZONE_MAX_ABOUT);
        else if (key == COLOR)
            zone->has_color = config_color(entry, &zone->color, reader->diagnostics);
        else if (key == LEVELS)
            pack_def_names(reader, entry, CAMPAIGN_MAX_LEVELS, "levels", &plan.levels);
        else if (key == COUNT)
            config_int(entry, 1, CAMPAIGN_MAX_LEVELS, &plan.count, reader->diagnostics);
    }
    if ((config_find(section, "levels") != NULL) == (config_find(section, "count") != NULL))
        diagnose_error(reader->diagnostics, section->place,
                       "a zone needs either `levels = a.lvl, b.lvl` or `count = 2`");
    return plan;
}

static void add_listed(CampaignReader *reader, const NameList *names) {
    for (int i = 0; i < names->count && pack_def_goes_on(reader); i++)
        if (pack_def_has_room(reader, names->items[i].place, reader->campaign->levels.count,
                              CAMPAIGN_MAX_LEVELS, "levels"))
            campaign_add_level(reader, names->items[i]);
}

// The order is that of [campaign], or else of the zones' lists, or else of the files' names.
static void list_levels(CampaignReader *reader, const NameList *listed, const ZonePlans *plans) {
    bool zones_list = plans->count > 0;
    for (int i = 0; i < plans->count; i++)
        zones_list &= plans->items[i].levels.count > 0;
    if (listed->count > 0)
        add_listed(reader, listed);
    else if (!zones_list)
        campaign_add_all_levels(reader);
    for (int i = 0; listed->count == 0 && zones_list && i < plans->count; i++)
        add_listed(reader, &plans->items[i].levels);
}

// Returns the level after the zone's last.
static int add_zone(Campaign *campaign, CampaignZone zone, int first, int count) {
    zone.first = first;
    zone.count = min_int(count, campaign->levels.count - first);
    for (int i = 0; i < zone.count; i++)
        campaign->levels.items[first + i].zone = campaign->zones.count;
    if (zone.count > 0)
        LIST_PUSH(&campaign->zones, zone);
    return first + zone.count;
}

// The first level of a zone that lists them, or NO_CAMPAIGN_LEVEL after an error. `next` is the
// first level that no zone has yet.
static int find_listed(CampaignReader *reader, const NameList *levels, int next) {
    const int first = campaign_named_level(reader, levels->items[0]);
    for (int i = 0; first != NO_CAMPAIGN_LEVEL && i < levels->count; i++) {
        const int index = campaign_named_level(reader, levels->items[i]);
        if (index == first + i && index >= next)
            continue;
        if (index != NO_CAMPAIGN_LEVEL)
            diagnose_error(reader->diagnostics, levels->items[i].place,
                           "this is level %d of the campaign, but the zones make it level %d: list "
                           "the levels in the same order",
                           index + 1, max_int(first, next) + i + 1);
        return NO_CAMPAIGN_LEVEL;
    }
    return first;
}

static void place_zones(CampaignReader *reader, const ZonePlans *plans) {
    Campaign *campaign = reader->campaign;
    const CampaignZone untitled = {0};
    int next = 0;
    for (int i = 0; i < plans->count; i++) {
        const ZonePlan *plan = &plans->items[i];
        const int first = plan->levels.count > 0 ? find_listed(reader, &plan->levels, next) : next;
        if (first == NO_CAMPAIGN_LEVEL)
            return;
        add_zone(campaign, untitled, next, first - next);
        next = add_zone(campaign, plan->zone, first, max_int(plan->count, plan->levels.count));
    }
    add_zone(campaign, untitled, next, campaign->levels.count - next);
}

void campaign_read_order(CampaignReader *reader) {
    NameList listed = {0};
    ZonePlans plans = {0};
    for (int i = 0; i < reader->sections.count && pack_def_goes_on(reader); i++) {
        const ConfigSection *section = reader->sections.items[i];
        if (strcmp(section->type, "campaign") == 0)
            read_campaign(reader, section, &listed);
        else if (strcmp(section->type, "zone") == 0 &&
                 pack_def_has_room(reader, section->place, plans.count, CAMPAIGN_MAX_ZONES,
                                   "zones"))
            LIST_PUSH(&plans, read_zone(reader, section));
    }
    const int errors = reader->diagnostics->errors;
    list_levels(reader, &listed, &plans);
    // A level that is missing would be reported again by its zone.
    if (reader->diagnostics->errors == errors)
        place_zones(reader, &plans);
    for (int i = 0; i < plans.count; i++)
        free(plans.items[i].levels.items);
    free(plans.items);
    free(listed.items);
}
