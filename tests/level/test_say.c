// The trigger action `say`.
#include "level/format/write.h"
#include "support/shipped_defs.h"
#include "support/test.h"

#define ROOM "[map]\nP.c.X\n[triggers]\n"

static Level *parse(const char *text, const Defs *defs, Diagnostics *diagnostics) {
    return level_parse("a.lvl", text, strlen(text), defs, diagnostics);
}

TEST(say_has_a_speaker_and_a_text_and_leaves_the_hash_alone) {
    Defs *defs = shipped_defs_load();
    Diagnostics diagnostics = {0};
    Level *plain = parse(ROOM, defs, &diagnostics);
    Level *told =
        parse(ROOM "on time 2: say Mara \"Left, then right\", hint \"Go\"\n", defs, &diagnostics);
    ck_assert(plain && told && plain->hash == told->hash);
    ck_assert_str_eq(told->actions.items[0].speaker, "mara");
    ck_assert_str_eq(told->actions.items[0].text, "Left, then right");
    ck_assert_ptr_null(told->actions.items[1].speaker);
    level_free(plain);
    level_free(told);

    Level *nameless = parse(ROOM "on start: say \"Hello\"\n", defs, &diagnostics);
    ck_assert_str_eq(nameless->actions.items[0].speaker, "");
    ck_assert_str_eq(nameless->actions.items[0].text, "Hello");
    level_free(nameless);
    diagnostics_free(&diagnostics);
    defs_free(defs);
}

TEST(say_is_written_as_it_is_read) {
    const ActionSpec action = {.type = DO_SAY, .text = "Hi \"you\"", .speaker = "mara"};
    Text text = {0};
    write_trigger(&(TriggerSpec){.conditions = {{.when = WHEN_START}},
                                 .condition_count = 1,
                                 .action_count = 1},
                  &action, &text);
    ck_assert_str_eq(text.data, "on start: say mara \"Hi \\\"you\\\"\"");
    text_free(&text);
}
