#include "replay/script.h"

#include "support/test.h"

TEST(a_line_releases_what_it_leaves_out_but_the_aim_stays) {
    const char *text = "\xEF\xBB\xBF// go\r\n30 move=1,0 aim=90 fire\r\n\r\n"
                       "1\tMove = 0.7, -0.7 DASH swap // now\r\n１０　pulse\r\n60";
    Diagnostics diagnostics = {0};
    Script script;
    ck_assert(script_parse(&script, "input", text, strlen(text), &diagnostics));
    ck_assert_int_eq(script.count, 4);
    const int ticks[] = {30, 1, 10, 60};
    const int buttons[] = {BUTTON_FIRE, BUTTON_DASH | BUTTON_SWAP, BUTTON_PULSE, 0};
    for (int i = 0; i < script.count; i++) {
        ck_assert_int_eq(script.items[i].ticks, ticks[i]);
        ck_assert_int_eq(script.items[i].command.buttons, buttons[i]);
        assert_near(command_aim(script.items[i].command), 90);
    }
    assert_vec2(command_move(script.items[0].command), 1, 0);
    ck_assert_float_eq_tol(command_move(script.items[1].command).y, -0.7f, 0.01f);
    assert_vec2(command_move(script.items[2].command), 0, 0);
    free(script.items);
}

TEST(each_mistake_in_a_script_is_named_at_its_place) {
    const struct {
        const char *text, *message;
        int column;
    } mistakes[] = {
        {"5 fier", "fire", 3},
        {"fire", "ticks", 1},
        {"-3", "ticks", 1},
        {"5 move=1", "two numbers", 9},
        {"5 aim", "degrees", 6},
        {"5 move=0,7,0,7", "decimal point", 11},
        {"5 dash dash", "twice", 8},
        {"5 aim=nan", "aim", 7},
        {"800000\n800000", "limit", 1},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Diagnostics diagnostics = {0};
        Script script;
        ck_assert(!script_parse(&script, "input", mistakes[i].text, strlen(mistakes[i].text),
                                &diagnostics));
        assert_contains(diagnostics.list.items[0].message, mistakes[i].message);
        ck_assert_int_eq(diagnostics.list.items[0].column, mistakes[i].column);
        diagnostics_free(&diagnostics);
        free(script.items);
    }
}
