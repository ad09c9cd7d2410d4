// The campaign and story sections of pack.def.
#include "content/pack/campaign/check.h"
#include "content/pack/pack.h"
#include "support/shipped_defs.h"
#include "support/story_pack.h"
#include "support/test.h"

enum { TOP_LINES = 4 };

typedef struct {
    TestPath folder;
    Pack *pack;
    const Campaign *campaign;
    Diagnostics diagnostics;
} Opened;

static TestPath make_levels(void) {
    const TestPath folder = test_folder_make();
    const char *const files[] = {"levels/b.lvl", "levels/a.lvl",      "levels/a.tmx",
                                 "levels/c.tmx", "levels/deep/a.lvl", "levels/notes.txt"};
    for (int i = 0; i < COUNT_OF(files); i++)
        test_folder_write(&folder, files[i], STORY_PACK_CORRIDOR);
    return folder;
}

static Opened open_in(TestPath folder, const char *sections) {
    Opened opened = {.folder = folder};
    Text text = {0};
    text_format(&text, STORY_PACK_TOP "%s", sections);
    test_folder_write(&folder, "pack.def", text.data);
    text_free(&text);
    opened.pack = pack_open(folder.text, &opened.diagnostics);
    opened.campaign = opened.pack ? &opened.pack->campaign : NULL;
    return opened;
}

static Opened open_with(const char *sections) {
    return open_in(make_levels(), sections);
}

static void close_opened(Opened *opened) {
    pack_close(opened->pack);
    diagnostics_free(&opened->diagnostics);
    test_folder_remove(&opened->folder);
}

// `expected` has the files under levels/, with a bar between zones.
static void assert_order(const char *sections, const char *expected) {
    Opened opened = open_with(sections);
    ck_assert_msg(opened.pack, "%s", opened.diagnostics.list.items[0].message);
    Text order = {0};
    for (int i = 0; i < opened.campaign->levels.count; i++) {
        const CampaignLevel *level = &opened.campaign->levels.items[i];
        const bool starts_zone = opened.campaign->zones.items[level->zone].first == i;
        text_format(&order, "%s%s",
                    i == 0        ? ""
                    : starts_zone ? " | "
                                  : " ",
                    level->path + strlen(opened.pack->levels) + 1);
    }
    ck_assert_str_eq(order.data, expected);
    text_free(&order);
    close_opened(&opened);
}

TEST(the_order_comes_from_the_campaign_then_the_zones_then_the_names) {
    assert_order("", "a.lvl b.lvl c.tmx");
    assert_order("[campaign]\nlevels = c.tmx, a.tmx  // why not\n", "c.tmx a.tmx");
    assert_order("[campaign]\nlevels = \"B\"，a,\nlevels = levels/deep/a.lvl\n",
                 "b.lvl a.lvl deep/a.lvl");
    assert_order("[zone x]\nlevels = c\n[zone y]\nlevels = b, a\n", "c.tmx | b.lvl a.lvl");
    assert_order("[zone x]\ncount = 2\n", "a.lvl b.lvl | c.tmx");
    assert_order("[zone x]\ncount = 9\n[zone y]\ncount = 1\n", "a.lvl b.lvl c.tmx");
    assert_order("[campaign]\nlevels = a, b, c\n[zone x]\nlevels = b\n", "a.lvl | b.lvl | c.tmx");
}

TEST(a_story_is_read_as_it_was_typed) {
    Opened opened = open_with("[before A.lvl]\nMara: It is 5:30 // a comment\ntext = Rain.\n"
                              "mara = 100%s of it,\\nat http://x.\n"
                              "[speaker mara]\ncolour = #102030\nportrait = faces/mara.svg\n"
                              "[level a]\nbriefing = First.\nbriefing = Second.\n"
                              "[campaign]\nupgrades = no\nships = tug, barge\n"
                              "[ending]\ntext = One.\nmusic = cryo\ntext = Two.\n"
                              "[credits]\nLevel Design = 私\nLevel Design = You\n");
    const Campaign *campaign = opened.campaign;
    const Dialogue before = campaign->levels.items[0].before;
    ck_assert(before.count == 3 && before.items[1].speaker == NO_SPEAKER);
    ck_assert_str_eq(before.items[0].text.text, "It is 5:30");
    ck_assert_str_eq(before.items[2].text.text, "100%s of it,\nat http://x.");
    ck_assert_str_eq(before.items[2].text.key, "story.a.before.3");
    const Speaker *mara = &campaign->speakers.items[before.items[0].speaker];
    ck_assert(mara->color == 0x102030 && strcmp(mara->portrait.name, "faces/mara") == 0);
    ck_assert_str_eq(campaign->levels.items[0].briefing.text, "First.\n\nSecond.");
    ck_assert(!campaign->offers_upgrades && campaign->ships.count == 2);
    ck_assert(campaign->ending.paragraphs.count == 2 && campaign->credits.count == 2);
    ck_assert_str_eq(campaign->credits.items[0].role.text, "Level Design");
    close_opened(&opened);
}

static const struct {
    const char *sections;
    int line, column;
    const char *message;
} MISTAKES[] = {
    {"[campain]\n", 1, 1, "did you mean campaign?"},
    {"[campaign]\nlevel = a\n", 2, 1, "did you mean levels?"},
    {"[campaign]\nlevels = a.lvl,  b.lvk\n", 2, 18, "did you mean b.lvl?"},
    {"[campaign]\nlevels = a.lvl b.lvl\n", 2, 10, "put commas between"},
    {"[campaign]\nlevels = a.lvl, a.tmx\n", 2, 17, "of this name already"},
    {"[campaign]\nlevels = ../pack.def\n", 2, 10, "inside the pack's levels/"},
    {"[campaign]\nlevels = deep/../../../a.lvl\n", 2, 10, "inside the pack's levels/"},
    {"[campaign]\nlevels = /etc/a.lvl\n", 2, 10, "inside the pack's levels/"},
    {"[campaign]\nlevels = ,\n", 2, 10, "takes a list"},
    {"[campaign]\nupgrades = yes\nupgrades = no\n", 3, 1, "already set on line 6"},
    {"[campaign]\n[campaign]\n", 2, 1, "is also on line 5"},
    {"[zone]\n", 1, 1, "needs a name"},
    {"[zone x]\n", 1, 1, "a zone needs either"},
    {"[campaign]\nlevels = a, b, c\n[zone x]\nlevels = a, c\n", 4, 13, "level 3 of the campaign"},
    {"[dialogue a]\n", 1, 1, "[before LEVEL]"},
    {"[level a]\nbefore = Hello\n", 2, 1, "[before a]"},
    {"[after d]\n", 1, 1, "the campaign has no level d"},
    {"[after a]\n[after a.lvl]\n", 2, 1, "is also on line 5"},
    {"[speaker mara]\n[after a]\nmarra: Hi\n", 3, 1, "did you mean mara?"},
    {"[after a]\nvoss: Hi\n", 2, 1, "add [speaker voss]"},
    {"[speaker mara]\ncolor = reddish\n", 2, 9, "six hexadecimal digits"},
    {"[speaker mara]\nportrait = ../../x\n", 2, 12, "without .."},
    {"[ending]\ntext = // later\n", 2, 8, "has no text"},
};

TEST(a_mistake_is_one_error_at_its_place) {
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Opened opened = open_with(MISTAKES[i].sections);
        ck_assert_msg(!opened.pack && opened.diagnostics.errors == 1, "%s", MISTAKES[i].sections);
        const Diagnostic *error = &opened.diagnostics.list.items[0];
        assert_contains(error->message, MISTAKES[i].message);
        ck_assert_msg(error->line == TOP_LINES + MISTAKES[i].line &&
                          error->column == MISTAKES[i].column && error->line_text,
                      "%s at %d:%d", MISTAKES[i].sections, error->line, error->column);
        close_opened(&opened);
    }
}

// `start`, and then `count` times `before`, a number and `after`.
static bool opens_with_many(const char *start, const char *before, const char *after, int count) {
    Text text = {0};
    text_add(&text, start);
    for (int i = 0; i < count; i++)
        text_format(&text, "%s%d%s", before, before[0] ? i : 0, after);
    Opened opened = open_with(text.data);
    const bool opens = opened.pack != NULL;
    if (!opens)
        assert_contains(opened.diagnostics.list.items[0].message, "the limit is");
    close_opened(&opened);
    text_free(&text);
    return opens;
}

TEST(each_limit_can_be_reached_and_not_passed) {
    const struct {
        const char *start, *before, *after;
        int limit;
    } lists[] = {
        {"", "[speaker s", "]\n", CAMPAIGN_MAX_SPEAKERS},
        {"", "[zone z", "]\ncount = 1\n", CAMPAIGN_MAX_ZONES},
        {"[before a]\n", "text = ", "\n", STORY_MAX_LINES},
        {"[ending]\n", "text = ", "\n", STORY_MAX_LINES},
        {"[credits]\n", "Role = ", "\n", STORY_MAX_LINES},
        {"[ending]\ntext = ", "", "", STORY_MAX_CHARACTERS},
        {"[ending]\ntitle = ", "", "", STORY_MAX_LABEL},
    };
    for (int i = 0; i < COUNT_OF(lists); i++) {
        ck_assert(opens_with_many(lists[i].start, lists[i].before, lists[i].after, lists[i].limit));
        ck_assert(
            !opens_with_many(lists[i].start, lists[i].before, lists[i].after, lists[i].limit + 1));
    }
}

TEST(a_campaign_has_at_most_five_hundred_levels) {
    const TestPath folder = test_folder_make();
    for (int i = 0; i < CAMPAIGN_MAX_LEVELS; i++) {
        char name[32];
        snprintf(name, sizeof name, "levels/%d.lvl", i);
        test_folder_write(&folder, name, "");
    }
    Opened opened = open_in(folder, "");
    ck_assert_int_eq(opened.campaign->levels.count, CAMPAIGN_MAX_LEVELS);
    pack_close(opened.pack);
    test_folder_write(&folder, "levels/more.lvl", "");
    opened = open_in(folder, "");
    assert_contains(opened.diagnostics.list.items[0].message, "too many levels: the limit is 500");
    close_opened(&opened);
}

TEST(the_check_finds_missing_art_and_stray_translations) {
    const TestPath folder = make_levels();
    test_folder_write(&folder, "sprites/faces/mara.svg", "");
    test_folder_write(&folder, "lang/ja/story.lang",
                      "[story]\na.briefing = 一\nending.1 = 二\nendng.1 = 三\n");
    Opened opened = open_in(folder, "[speaker a]\nportrait = faces/mara\n"
                                    "[speaker b]\nportrait = faces/marra\n"
                                    "[ending]\npicture = ui/yard\nmusic = reacter\ntext = End.\n");
    Defs *defs = shipped_defs_load();
    campaign_check(opened.campaign, search_path("assets", opened.pack->root), defs,
                   &opened.diagnostics);
    ck_assert(opened.diagnostics.errors == 2 && opened.diagnostics.warnings == 1);
    const Diagnostic *found = opened.diagnostics.list.items;
    assert_contains(found[0].message, "did you mean faces/mara?");
    assert_contains(found[1].message, "did you mean reactor?");
    assert_contains(found[2].message, "did you mean story.ending.1?");
    defs_free(defs);
    close_opened(&opened);
}

TEST(the_shipped_campaign_has_six_zones_of_five_and_takes_in_a_new_level) {
    Diagnostics diagnostics = {0};
    Pack *pack = pack_open_shipped("assets", "levels", &diagnostics);
    Defs *defs = shipped_defs_load();
    campaign_check(&pack->campaign, search_path("assets", NULL), defs, &diagnostics);
    ck_assert(diagnostics.list.count == 0 && pack->campaign.zones.count == 6);
    for (int i = 0; i < 6; i++)
        ck_assert_int_eq(pack->campaign.zones.items[i].count, 5);
    pack_close(pack);

    const TestPath folder = test_folder_make();
    for (int i = 0; i < 31; i++) {
        char name[32];
        snprintf(name, sizeof name, "campaign/%02d.lvl", i);
        test_folder_write(&folder, name, STORY_PACK_CORRIDOR);
    }
    test_folder_write(&folder, "campaign/00-draft.tmx", "");
    pack = pack_open_shipped("assets", folder.text, &diagnostics);
    ck_assert(pack->campaign.levels.count == 31 && pack->campaign.levels.items[30].zone == 6);
    pack_close(pack);
    defs_free(defs);
    test_folder_remove(&folder);
}
