// What the files that read pack.def's sections share. Only campaign.c and this folder include it.
#pragma once

#include "base/string_index.h"
#include "content/pack/campaign.h"

typedef struct {
    Campaign *campaign;
    CampaignSource source;
    Diagnostics *diagnostics;
    int errors_before;
    LIST(const ConfigSection *) sections; // those with a valid heading
    StringIndex claimed;                  // from "type name" to the line of its heading

    // The folder of levels/ that was listed last, or NULL. The next level most likely lies there
    // too.
    char *listed_prefix;
    PathList listed_files;
} CampaignReader;

// False once there are so many errors that reading on would only cost time.
bool pack_def_goes_on(const CampaignReader *reader);

// Formats a string that the campaign owns.
__attribute__((format(printf, 2, 3))) char *pack_def_keep(CampaignReader *reader,
                                                          const char *format, ...);

// False, with an error, when a section of this type has claimed the name before.
bool pack_def_claim(CampaignReader *reader, const ConfigSection *section, const char *name);

// False, with an error, when `count` has reached the limit. `what` is a plural.
bool pack_def_has_room(CampaignReader *reader, Place place, int count, int limit, const char *what);

typedef struct {
    const char *name;
    bool repeats;
} SectionKey;

// The index of the entry's key. It is -1, with an error, for one that is unknown or repeated.
int pack_def_key(CampaignReader *reader, const ConfigSection *section, const ConfigEntry *entry,
                 const SectionKey *keys, int count);

// The entry's free text, in which \n is a line break. NULL, with an error, when it is empty or has
// more than `limit` characters.
const char *pack_def_text(CampaignReader *reader, const ConfigEntry *entry, int limit);

// The key that translates a text: "story." and the rest, in lower case.
__attribute__((format(printf, 2, 3))) const char *pack_def_story_key(CampaignReader *reader,
                                                                     const char *format, ...);

AssetName pack_def_asset(CampaignReader *reader, const ConfigEntry *entry);

// One of the names in a list such as `a.lvl, b.lvl`.
typedef struct {
    const char *name;
    Place place;
} ListedName;

typedef LIST(ListedName) NameList;

// Adds the entry's names to the list, up to `limit` in all.
void pack_def_names(CampaignReader *reader, const ConfigEntry *entry, int limit, const char *what,
                    NameList *names);

// levels.c: which files are the campaign's levels.
void campaign_add_all_levels(CampaignReader *reader);
void campaign_add_level(CampaignReader *reader, ListedName listed);
int campaign_named_level(CampaignReader *reader,
                         ListedName listed); // or NO_CAMPAIGN_LEVEL, with an error

// order.c: [campaign] and [zone].
void campaign_read_order(CampaignReader *reader);

// story.c: the other sections.
void story_read_speaker(CampaignReader *reader, const ConfigSection *section);
void story_read_level(CampaignReader *reader, const ConfigSection *section);
void story_read_before(CampaignReader *reader, const ConfigSection *section);
void story_read_after(CampaignReader *reader, const ConfigSection *section);
void story_read_ending(CampaignReader *reader, const ConfigSection *section);
void story_read_credits(CampaignReader *reader, const ConfigSection *section);
