#include "checked.h"

#define ROOM "[map]\n########\n#P.....#\n#......#\n########\n"
#define OBJECTS ROOM "[objects]\n"

static const char CLEAN[] = "title = Quai é\ngoal = clear\n[map]\n######\n#P.T.#\n######\n"
                            "[legend]\nT = turret facing=180\n[objects]\nhealth x=2.5 y=1.5\n";

TEST(every_way_of_typing_gives_one_hash_and_title) {
    const char *variants[] = {
        "\xEF\xBB\xBFTITLE: \"Quai é\" // c\r\nGoal:'CLEAR'\r\n[MAP]\r######\r\r\n#P.T.#  "
        "\t\n\n######\n"
        "[ Legend ] // c\nT: \"Turret Facing=-180\"\n[objects]\n; c\nHEALTH X = 2.50, y: "
        "\"1.5\"//c",
        "title＝Quai "
        "é　\ngoal　＝　ｃｌｅａｒ\n「ｍａｐ」\n＃＃＃＃＃＃\n＃Ｐ　Ｔ。＃\n######\n［legend］\n"
        "・・ c\nＴ＝turret　facing＝ー１８０\n[objects]\n＃ c\nhealth　ｘ＝２．５、ｙ＝１。５\n",
        "\ttitle\xC2\xA0= “Quai é”\n\t[map]\n\t######\n\t// c\n\t#P\xE2\x80\x8B...#\n\t######\n"
        "\t[objects]\n\thealth\tx=2.5\xC2\xA0y=1.5\n\tturret y=1.5 x=3.5 facing=180 "
        "asleep=no\n\x1a",
    };
    const Hash hash = clean_hash(CLEAN);
    for (int i = 0; i < COUNT_OF(variants); i++) {
        ck_assert_uint_eq(clean_hash(variants[i]), hash);
        ck_assert_str_eq(checked(variants[i]).level->title, "Quai é");
    }
}

TEST(every_encoding_reads_and_legacy_ones_are_named) {
    const Hash hash = clean_hash(CLEAN);
    for (Encoding encoding = 0; encoding <= ENCODING_WINDOWS_1252; encoding++) {
        for (int bom = 0; bom <= (encoding < ENCODING_WINDOWS_1252); bom++) {
            Text bytes = {0};
            ck_assert(source_encode(encoding, bom ? "\xEF\xBB\xBF" : "", &bytes));
            ck_assert(source_encode(encoding, CLEAN, &bytes));
            const Checked result = checked_bytes(bytes.data, bytes.length);
            ck_assert_str_eq(result.level->title, "Quai é");
            ck_assert_uint_eq(result.level->hash, hash);
            ck_assert_int_eq(result.warnings, encoding == ENCODING_WINDOWS_1252);
            text_free(&bytes);
        }
    }
    const Checked japanese = checked("title = \x94\xc0\x93\xfc\x83\x78\x83\x43\n" ROOM);
    ck_assert_str_eq(japanese.level->title, "搬入ベイ");
    assert_contains(japanese.report, "a:1:9: warning");
    assert_contains(japanese.report, "Shift-JIS");
}

TEST(free_text_stays_as_typed) {
    ck_assert_str_eq(checked("title = ＃１ // %s\n" ROOM).level->title, "＃１ // %s");
    ck_assert_str_eq(checked("title = \"A\" or \"B\"\n" ROOM).level->title, "\"A\" or \"B\"");
    const Level *level = checked(OBJECTS "sign x=2 y=2 text=\"“a” // b, \\\"c\\\"\" // d").level;
    ck_assert_str_eq(level->objects.items[1].text, "“a” // b, \"c\"");
}

TEST(each_mistake_is_named_at_its_place) {
    const char *cases[][2] = {
        {"titel = A\n" ROOM, "a:1:1: error: unknown key titel: did you mean title?"},
        {"goal = none\ngoal = none\n" ROOM, "a:2:1: error: goal is repeated"},
        {"goal none\n" ROOM, "a:1:5: error: goal needs an ="},
        {"format = 2\nwho knows", "a:1:10: error: this level has format 2"},
        {"weapons = rail, scater\n" ROOM,
         "a:1:17: error: unknown weapon scater: did you mean scatter?"},
        {"weapons = rail saw ram\n" ROOM, "at most 2"},
        {"", "there is no [map]"},
        {"[map]\n...", "a:1:1: error: the level has no start"},
        {"[map]\nP..\nturet x=1 y=1",
         "a:3:2: error: this is read as a row of the map: put [objects]"},
        {"[map]\nP.P", "a:2:3: error: a second start"},
        {"[map]\nP.x", "a:2:3: error: 'x' is not in the legend: did you mean 'X'?"},
        {"[map]\nP\t.", "a:2:2: error: a tab in a map row"},
        {"[map]\nP. // c", "a:2:4: error: within [map], a // comment"},
        {"[map]\nP.\n# the legend", "a comment starts with //"},
        {"{\"width\": 3}", "a:1:1: error: this is JSON, XML or rich text"},
        {"[map]\nP.\n#legend", "a comment starts with //"},
        {"goal = none # why\n" ROOM, "a space and //"},
        {OBJECTS "crate x=2 y=2 ; a box", "a:7:15: error: a comment at the end of a line"},
        {ROOM "[triggers]\non start: hint a # why", "a:7:18: error: a comment at the end"},
        {ROOM "[triggers]\non time 3600 after 1: hint a", "add up to more than 3600"},
        {"[map]\nP.\ngoal = exit", "belongs at the top"},
        {ROOM "[map]\n", "[map] is repeated"},
        {ROOM "[object]\n", "did you mean objects?"},
        {ROOM "[legend]\nT = turet", "a:7:5: error: unknown kind turet: did you mean turret?"},
        {ROOM "[legend]\nT = pit\nT = pit", "a:8:1: error: this character is repeated"},
        {ROOM "[legend]\n# = glass", "warning: this line is a comment"},
        {OBJECTS "crate x=2,5 y=2", "a:7:9: error: x has a comma in 2,5"},
        {OBJECTS "crate x=2 y=2 x=3", "a:7:15: error: x is repeated"},
        {OBJECTS "crate x=2", "crate needs y="},
        {OBJECTS "wall x=2 y=1 w=-1", "a:7:16: error: w is -1"},
        {OBJECTS "pillar x=3 y=2 wave=a", "only enemies, pickups and obstacles that can be moved"},
        {OBJECTS "chaser x=3 y=2 count=2", "warning: count= does nothing without wave="},
        {OBJECTS "sign x=3 y=2 text=two words", "in quotes"},
        {OBJECTS "sign x=3 y=2 text=\"open", "never closed"},
        {ROOM "[triggers]\non strat: hint a",
         "a:7:4: error: unknown event strat: did you mean start?"},
        {ROOM "[triggers]\non time: hint a", "time needs a number"},
        {ROOM "[triggers]\non start hint a", "a:7:10: error: expected and, or, after, every"},
        {ROOM "[triggers]\non start: hint \"{dahs}\"", "did you mean {dash}?"},
        {ROOM "[translations]\nja \"a\" = \"b\"", "never shown"},
        {"[map]\n  P..\n  ...\n[objects]\nhealth x=2 y=1", "warning: the indentation"},
        {"[map]\nP..\n\n...\n[objects]\nhealth x=2 y=1", "a:3:1: warning: a blank row"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_reports(cases[i][0], cases[i][1]);
}

TEST(one_run_reports_every_error_and_no_echoes) {
    const Checked result = checked("theme = docks\n[map]\n#P?T#\n[legend]\nT = turet\n[objects]\n"
                                   "pillar x=a y=b\nchaser x=0.5 y=0.5\n");
    ck_assert_int_eq(result.errors, 6);
    assert_contains(result.report, "a:8:1: error: the chaser at x=0.5 y=0.5 is inside a wall");
}

TEST(a_line_that_does_not_read_hides_no_error_and_invents_none) {
    const Checked hidden =
        checked("[map]\nP.#X\n[objects]\nturet x=1 y=1\n[triggers]\non start: spawn w");
    assert_contains(hidden.report, "a:2:4: error: the exit is out of reach");
    assert_contains(hidden.report, "a:6:17: error: no wave is named w");
    static const char *const ONE_ERROR[] = {
        "[map]\nPkDX\n[legend]\nk = kye\nD = door",
        ("[map]\nPwGX\n[legend]\nw = chaser wav=W\nG = gate name=g\n[triggers]\non start: spawn "
         "w\non dead w: open g"),
        "[map]\nPGX\n[legend]\nG = gate name=g\n[triggers]\non strat: open g",
        "gaol = none\n[map]\nP#t",
        "[map]\nP.\n[things]\nchaser x=1.5 y=0.5 wave=w\n[triggers]\non start: spawn w",
    };
    for (int i = 0; i < COUNT_OF(ONE_ERROR); i++) {
        const Checked result = checked(ONE_ERROR[i]);
        ck_assert_msg(result.errors == 1 && result.warnings == 0, "%s", result.report);
    }
}

static const char *report_of_repeats(const char *start, const char *part, int count) {
    Text text = {0};
    text_add(&text, start);
    for (int i = 0; i < count; i++)
        text_add(&text, part);
    const char *report = checked(text.data).report;
    text_free(&text);
    return report;
}

TEST(limits_hold_exactly_and_are_named) {
    ck_assert_str_eq(report_of_repeats("[map]\nP", ".", 511), "");
    assert_contains(report_of_repeats("[map]\nP", ".", 512), "512 x 512");
    ck_assert_str_eq(report_of_repeats("[map]\nP", "\n.", 511), "");
    assert_contains(report_of_repeats("[map]\nP", "\n.", 512), "512 x 512");
    ck_assert_str_eq(report_of_repeats(OBJECTS, "light x=1 y=1\n", 20000), "");
    assert_contains(report_of_repeats(OBJECTS, "light x=1 y=1\n", 20001), "20,000");
    ck_assert_str_eq(report_of_repeats(OBJECTS, "wall x=7 y=0 w=500 h=500\n", 15), "");
    assert_contains(report_of_repeats(OBJECTS, "wall x=7 y=0 w=500 h=500\n", 16),
                    "4 million tiles");
    assert_contains(report_of_repeats(ROOM, "// sixteen bytes", 1 << 18), "4 MiB");
    assert_contains(checked_bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16).report, "binary");
}

TEST(neighbouring_tiles_merge_but_glass_stays_in_panes) {
    const Level *level = checked("[map]\nP.__==\n..__..\n[legend]\n_ = pit\n= = glass").level;
    ck_assert_int_eq(level->objects.count, 4);
    assert_vec2(level->objects.items[3].shape.center, 96, 32);
    assert_vec2(level->objects.items[3].shape.half, 32, 32);
}

TEST(the_hash_follows_play_and_nothing_else) {
#define WAVE(name) "chaser x=5 y=2 wave=" name "\n[triggers]\non time 1: spawn " name "\n"
    const Hash hash = clean_hash(OBJECTS WAVE("a"));
    ck_assert_uint_eq(hash, clean_hash("title = B\ntheme = cryo\n" OBJECTS "light x=1 y=1\n"
                                       "area x=3 y=2 name=z\n" WAVE("b") "on enter z: hint hi"));
    ck_assert_uint_eq(hash, clean_hash("[map]\n########\n#P......\n#.......\n########\n"
                                       "[objects]\nwall x=7 y=1 h=2\n" WAVE("a")));
    ck_assert_uint_ne(hash, clean_hash("weapons = rail\n" OBJECTS WAVE("a")));
    ck_assert_uint_ne(hash, clean_hash(OBJECTS WAVE("a") "on time 2: spawn a"));
    ck_assert_uint_ne(hash, clean_hash(OBJECTS "wall x=3 y=1 w=0.1\n" WAVE("a")));
}

TEST(the_goal_follows_from_what_the_map_holds) {
    ck_assert_int_eq(checked("[map]\nPcX").level->goal, GOAL_EXIT);
    ck_assert_int_eq(checked("[map]\nPc").level->goal, GOAL_CLEAR);
    ck_assert_int_eq(checked("[map]\nPc\n[legend]\nc = dummy").level->goal, GOAL_NONE);
}
