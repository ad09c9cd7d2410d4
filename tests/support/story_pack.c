#include "support/story_pack.h"

static const char MANIFEST[] = STORY_PACK_TOP "[campaign]\n"
                                              "levels = one.lvl, two.lvl, three.lvl\n"
                                              "[zone shallows]\n"
                                              "title = The Shallows\n"
                                              "count = 2\n"
                                              "[zone deep]\n"
                                              "levels = three\n"
                                              "[speaker mara]\n"
                                              "name = Mara\n"
                                              "portrait = enemies/gunner\n"
                                              "[speaker base]\n"
                                              "[level one]\n"
                                              "briefing = Go in.\n"
                                              "debriefing = You went in.\n"
                                              "[before one]\n"
                                              "mara: Anybody?\n"
                                              "base: Nobody.\n"
                                              "mara: Good.\n"
                                              "[after one]\n"
                                              "text: Water drips.\n"
                                              "[after three]\n"
                                              "mara: Done.\n"
                                              "[ending]\n"
                                              "text = The pumps start.\n"
                                              "[credits]\n"
                                              "Levels = Your name\n";

TestPath story_pack_write(const TestPath *folder, const char *name) {
    const TestPath pack = test_folder_path(folder, name);
    test_folder_write(&pack, "pack.def", MANIFEST);
    test_folder_write(&pack, "levels/one.lvl",
                      "title = One\nbriefing = Its own.\n" STORY_PACK_CORRIDOR);
    test_folder_write(&pack, "levels/two.lvl",
                      "title = Two\n" STORY_PACK_CORRIDOR
                      "[triggers]\non start: say mara \"Hello\", say base \"Hello to you\"\n");
    test_folder_write(&pack, "levels/three.lvl", "title = Three\n" STORY_PACK_CORRIDOR);
    test_folder_write(
        &pack, "defs/own.def",
        "format = 1\n[enemy wasp]\nlike = gunner\n[enemy gunner]\nlike = gunner\nhp = 1\n");
    test_folder_write(&pack, "lang/ja/story.lang",
                      "[story]\ntitle = 深い造船所\none.briefing = 入れ。\n");
    return pack;
}
