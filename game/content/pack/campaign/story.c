// Reads the sections of pack.def that hold the story.
#include <string.h>

#include "base/math/scalar.h"
#include "base/text/scan.h"
#include "content/pack/campaign/reader.h"

#define NARRATION_KEY "text"

// Speakers without a colour take the first of these that is free.
static const uint32_t SPEAKER_COLORS[] = {0x58e1ffu, 0xffc24du, 0x8dff6au,
                                          0xff8ac8u, 0xb79cffu, 0xff7a5cu};

static uint32_t unused_color(const Campaign *campaign) {
    for (int color = 0; color < COUNT_OF(SPEAKER_COLORS); color++) {
        bool used = false;
        for (int i = 0; i < campaign->speakers.count; i++)
            used |= campaign->speakers.items[i].color == SPEAKER_COLORS[color];
        if (!used)
            return SPEAKER_COLORS[color];
    }
    return SPEAKER_COLORS[campaign->speakers.count % COUNT_OF(SPEAKER_COLORS)];
}

void story_read_speaker(CampaignReader *reader, const ConfigSection *section) {
    enum { NAME, COLOR, PORTRAIT, VOICE };
    static const SectionKey KEYS[] = {
        {"name", false}, {"color", false}, {"portrait", false}, {"voice", false}};
    Campaign *campaign = reader->campaign;
    if (!pack_def_has_room(reader, section->place, campaign->speakers.count, CAMPAIGN_MAX_SPEAKERS,
                           "speakers"))
        return;
    if (string_equal_fold(section->name, NARRATION_KEY) || strpbrk(section->name, "=:"))
        diagnose_error(reader->diagnostics, section->place,
                       "no line of dialogue could start with this: give the speaker a plain word "
                       "here, and what is shown with `name =`");
    const char *id = pack_def_keep(reader, "%s", section->name);
    Speaker speaker = {
        .id = id,
        .name = {pack_def_story_key(reader, "speaker.%s", id), id},
        .color = unused_color(campaign),
    };
    for (int i = 0; i < section->entries.count && pack_def_goes_on(reader); i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        const int key = pack_def_key(reader, section, entry, KEYS, COUNT_OF(KEYS));
        if (key == NAME)
            speaker.name.text = pack_def_text(reader, entry, STORY_MAX_LABEL);
        else if (key == COLOR)
            config_color(entry, &speaker.color, reader->diagnostics);
        else if (key == PORTRAIT)
            speaker.portrait = pack_def_asset(reader, entry);
        else if (key == VOICE)
            speaker.voice = pack_def_asset(reader, entry);
    }
    LIST_PUSH(&campaign->speakers, speaker);
}

// The level that the heading names, or NULL when it is not there.
static CampaignLevel *level_of(CampaignReader *reader, const ConfigSection *section) {
    const int index = campaign_named_level(reader, (ListedName){section->name, section->place});
    if (index == NO_CAMPAIGN_LEVEL)
        return NULL;
    CampaignLevel *level = &reader->campaign->levels.items[index];
    return pack_def_claim(reader, section, level->name) ? level : NULL;
}

static void add_paragraph(CampaignReader *reader, const ConfigEntry *entry, Text *text) {
    const char *paragraph = pack_def_text(reader, entry, STORY_MAX_CHARACTERS);
    if (!paragraph)
        return;
    if (utf8_count(text_string(text)) + utf8_count(paragraph) > STORY_MAX_CHARACTERS)
        diagnose_error(reader->diagnostics, entry->value_place,
                       "the %s is too long: the limit is %d characters in all", entry->key,
                       STORY_MAX_CHARACTERS);
    else
        text_format(text, "%s%s", text->length > 0 ? "\n\n" : "", paragraph);
}

void story_read_level(CampaignReader *reader, const ConfigSection *section) {
    static const SectionKey KEYS[] = {{"briefing", true}, {"debriefing", true}};
    CampaignLevel *level = level_of(reader, section);
    if (!level)
        return;
    StoryText *const results[] = {&level->briefing, &level->debriefing};
    Text texts[COUNT_OF(KEYS)] = {{0}};
    for (int i = 0; i < section->entries.count && pack_def_goes_on(reader); i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        if (strcmp(entry->key, "before") == 0 || strcmp(entry->key, "after") == 0) {
            diagnose_error(reader->diagnostics, entry->key_place,
                           "dialogue has a heading of its own: [%s %s]", entry->key, level->name);
            continue;
        }
        const int key = pack_def_key(reader, section, entry, KEYS, COUNT_OF(KEYS));
        if (key >= 0)
            add_paragraph(reader, entry, &texts[key]);
    }
    for (int key = 0; key < COUNT_OF(KEYS); key++) {
        if (texts[key].length > 0)
            results[key]->text = pack_def_keep(reader, "%s", texts[key].data);
        text_free(&texts[key]);
    }
}

static void report_unknown_speaker(CampaignReader *reader, const ConfigEntry *entry) {
    const char *meant = campaign_suggest_speaker(reader->campaign, entry->key);
    if (meant)
        diagnose_error(reader->diagnostics, entry->key_place,
                       "unknown speaker %s: did you mean %s?", entry->key, meant);
    else
        diagnose_error(reader->diagnostics, entry->key_place,
                       "unknown speaker %s: add [speaker %s], or start with `" NARRATION_KEY
                       " =` for a line that nobody speaks",
                       entry->key, entry->key);
}

static void read_dialogue(CampaignReader *reader, const ConfigSection *section,
                          const CampaignLevel *level, Dialogue *dialogue) {
    for (int i = 0; i < section->entries.count && pack_def_goes_on(reader); i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        if (!pack_def_has_room(reader, entry->key_place, i, STORY_MAX_LINES, "lines of dialogue"))
            return;
        const int speaker = campaign_find_speaker(reader->campaign, entry->key);
        if (speaker == NO_SPEAKER && strcmp(entry->key, NARRATION_KEY) != 0)
            report_unknown_speaker(reader, entry);
        const StoryText text = {
            pack_def_story_key(reader, "%s.%s.%d", level->name, section->type, i + 1),
            pack_def_text(reader, entry, STORY_MAX_CHARACTERS)};
        LIST_PUSH(dialogue, (DialogueLine){speaker, text});
    }
}

void story_read_before(CampaignReader *reader, const ConfigSection *section) {
    CampaignLevel *level = level_of(reader, section);
    if (level)
        read_dialogue(reader, section, level, &level->before);
}

void story_read_after(CampaignReader *reader, const ConfigSection *section) {
    CampaignLevel *level = level_of(reader, section);
    if (level)
        read_dialogue(reader, section, level, &level->after);
}

void story_read_ending(CampaignReader *reader, const ConfigSection *section) {
    enum { TITLE, TEXT, MUSIC, PICTURE, CONVOY };
    static const SectionKey KEYS[] = {{"title", false},
                                      {NARRATION_KEY, true},
                                      {"music", false},
                                      {"picture", false},
                                      {"convoy", false}};
    Ending *ending = &reader->campaign->ending;
    for (int i = 0; i < section->entries.count && pack_def_goes_on(reader); i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        const int key = pack_def_key(reader, section, entry, KEYS, COUNT_OF(KEYS));
        const int paragraphs = ending->paragraphs.count;
        if (key == TITLE)
            ending->title = (StoryText){pack_def_story_key(reader, "ending.title"),
                                        pack_def_text(reader, entry, STORY_MAX_LABEL)};
        else if (key == MUSIC)
            ending->music = pack_def_asset(reader, entry);
        else if (key == PICTURE)
            ending->picture = pack_def_asset(reader, entry);
        else if (key == CONVOY)
            ending->convoy = pack_def_asset(reader, entry);
        else if (key == TEXT && !pack_def_has_room(reader, entry->key_place, paragraphs,
                                                   STORY_MAX_LINES, "paragraphs"))
            return;
        else if (key == TEXT)
            LIST_PUSH(&ending->paragraphs,
                      (StoryText){pack_def_story_key(reader, "ending.%d", paragraphs + 1),
                                  pack_def_text(reader, entry, STORY_MAX_CHARACTERS)});
    }
}

// The key as it was typed, since an entry has it in lower case.
static const char *read_role(CampaignReader *reader, const ConfigEntry *entry) {
    Scan scan = scan_line(entry->key_place.path, entry->key_place.line, entry->key_place.line_text);
    Text typed = {0};
    scan_until(&scan, "=:", &typed);
    const ConfigEntry role = {.key = "the role",
                              .value = typed.data,
                              .text = typed.data,
                              .value_place = entry->key_place};
    const char *text = pack_def_text(reader, &role, STORY_MAX_LABEL);
    text_free(&typed);
    return text;
}

void story_read_credits(CampaignReader *reader, const ConfigSection *section) {
    for (int i = 0; i < section->entries.count && pack_def_goes_on(reader); i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        if (!pack_def_has_room(reader, entry->key_place, i, STORY_MAX_LINES, "credits"))
            return;
        Credit credit;
        credit.role = (StoryText){pack_def_story_key(reader, "credits.%d.role", i + 1),
                                  read_role(reader, entry)};
        credit.names = (StoryText){pack_def_story_key(reader, "credits.%d", i + 1),
                                   pack_def_text(reader, entry, STORY_MAX_CHARACTERS)};
        LIST_PUSH(&reader->campaign->credits, credit);
    }
}
