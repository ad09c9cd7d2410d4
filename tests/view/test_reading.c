#include "view/hud/reading.h"

#include "base/math/rng.h"
#include "base/text/unicode.h"
#include "support/test.h"
#include "support/test_canvas.h"
#include "view/hud/draw.h"
#include "view/hud/hud.h"

#define CORRIDOR "goal = none\n[map]\nP...................\n"

enum { COUNTED = 128 };

// How many ticks each action's text was on screen, and when it first was.
typedef struct {
    int ticks[COUNTED], first[COUNTED];
} Shown;

static void tick(const TestCanvas *test_canvas, Hud *hud) {
    world_step(test_canvas->world, (const Command[MAX_PLAYERS]){0});
    hud_tick(hud, test_canvas->world);
}

static Shown watch(TestCanvas *test_canvas, const char *level, int ticks) {
    test_canvas_play(test_canvas, level, 1);
    Hud *hud = hud_create(test_canvas->language);
    Shown shown = {0};
    for (int now = 0; now < ticks; now++) {
        tick(test_canvas, hud);
        const HudMessage *both[] = {&hud->texts.hints.shown.message,
                                    &hud->texts.radio.shown.message};
        for (int i = 0; i < COUNT_OF(both); i++)
            if (message_opacity(both[i]) > 0 && shown.ticks[both[i]->detail]++ == 0)
                shown.first[both[i]->detail] = now;
    }
    hud_free(hud);
    return shown;
}

TEST(hints_and_radio_lines_wait_their_turn_and_each_can_be_read) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    for (int radio = 0; radio < 2; radio++) {
        Text level = {0};
        text_add(&level, CORRIDOR "[triggers]\non time 1:");
        for (int i = 0; i < 20; i++)
            text_format(&level, "%s %s \"Line %d\"", i ? "," : "",
                        !radio  ? "hint"
                        : i % 2 ? "say"
                                : "say ann",
                        i);
        const Shown shown = watch(&test_canvas, level.data, 3000);
        for (int i = 0; i < 20; i++) {
            ck_assert_int_ge(shown.ticks[i], 2 * TICKS_PER_SECOND);
            ck_assert(i == 0 || shown.first[i] >= shown.first[i - 1] + shown.ticks[i - 1]);
        }
        text_free(&level);
    }

    // One that repeats stays up, but gives way to another.
    Shown shown = watch(&test_canvas,
                        CORRIDOR "[triggers]\non time 0 every 0.5: hint \"Again\"\n"
                                 "on time 8: hint \"Once\"\n",
                        900);
    ck_assert(shown.ticks[0] > 700 && shown.ticks[1] > 2 * TICKS_PER_SECOND);
    ck_assert_int_lt(shown.first[1], 9 * TICKS_PER_SECOND);

    // Two at once take longer to read than one.
    const int alone =
        watch(&test_canvas, CORRIDOR "[triggers]\non start: hint \"A\"", 900).ticks[0];
    shown = watch(&test_canvas, CORRIDOR "[triggers]\non start: hint \"A\", say ann \"B\"", 900);
    ck_assert_int_gt(shown.ticks[0], alone + TICKS_PER_SECOND);

    // A hint does not make a third, and loses none of its time by waiting.
    shown = watch(&test_canvas,
                  CORRIDOR "[objects]\nsign x=.5 y=.5 text=C\n[triggers]\n"
                           "on start: hint \"A\", say \"B\"",
                  900);
    ck_assert(shown.first[0] > 100 && shown.ticks[0] >= alone);
    test_canvas_close(&test_canvas);
}

TEST(a_translation_is_timed_by_its_own_length_and_a_sign_goes_round_its_pages) {
    TestCanvas test_canvas = test_canvas_open(640, 360);
    Text level = {0};
    text_add(&level, CORRIDOR "[objects]\nsign x=.5 y=.5 text=\"Short\"\n[triggers]\n"
                              "on start: hint \"Short\"\n[translations]\nen \"Short\" = \"");
    for (int i = 0; i < 14; i++)
        text_add(&level, "Four words are here. ");
    text_add(&level, "\"\n");
    test_canvas_play(&test_canvas, level.data, 1);
    Hud *hud = hud_create(test_canvas.language);
    int hint_pages = 0, sign_turns = 0;
    for (int now = 0; now < 3000; now++) {
        const int page = hud->texts.sign.page;
        tick(&test_canvas, hud);
        sign_turns += hud->texts.sign.page != page;
        hint_pages = max_int(hint_pages, hud->texts.hints.shown.page + 1);
    }
    ck_assert(hint_pages == 2 && sign_turns > 1);
    const Frame frame = test_canvas_begin(&test_canvas, vec2(0, -100));
    hud_draw(hud, &frame, &(HudInfo){0});
    ck_assert(hud_texts_height(hud) > 0.1f && hud_texts_height(hud) < 0.3f);
    hud_free(hud);
    text_free(&level);
    test_canvas_close(&test_canvas);
}

static void add_ink(const char *start, const char *end, Text *ink) {
    for (; start < end; start++)
        if (*start != ' ' && *start != '\n')
            text_add_bytes(ink, start, 1);
}

TEST(the_pages_of_any_text_are_small_and_hold_all_of_it) {
    static const char *const PIECES[] = {"W",     "あ", "{pulse}", "e\u0301",
                                         "word ", ". ", "。",      "\n"};
    Rng rng = rng_seeded(7);
    for (int round = 0; round < 40; round++) {
        Text text = {0}, all = {0}, paged = {0};
        const int first = round % COUNT_OF(PIECES), kinds = 1 + round / COUNT_OF(PIECES);
        while (text.length < 900)
            text_add(&text, PIECES[(first + rng_int(&rng, 0, kinds - 1)) % COUNT_OF(PIECES)]);
        add_ink(text.data, text.data + text.length, &all);
        for (int number = 0, count = 1; number < count; number++) {
            const MessagePage page = message_page(text.data, number);
            count = page.count;
            int lines = 1, braces = 0, cells = 0;
            for (const char *at = page.start; at < page.end;) {
                const uint32_t character = utf8_next(&at);
                lines += character == '\n';
                braces += (character == '{') - (character == '}');
                cells += char_width(character);
            }
            ck_assert(lines <= 4 && cells <= 256 && braces == 0);
            ck_assert(!string_starts_with(page.start, "\u0301") && page.ticks > 3 * cells);
            add_ink(page.start, page.end, &paged);
        }
        ck_assert(text_equal(&all, &paged));
        text_free(&text);
        text_free(&all);
        text_free(&paged);
    }
}

static int lesson_shown(const Hud *hud) {
    const HudMessage *lesson = &hud->texts.lesson.message;
    return message_opacity(lesson) == 1 ? lesson->detail : NO_ACTION;
}

TEST(a_lesson_stays_until_the_next_and_survives_a_seek) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    test_canvas_play(&test_canvas,
                     CORRIDOR "[triggers]\non start: teach \"A\"\non time 10: teach \"B\"\n"
                              "on time 11: teach\n",
                     1);
    Hud *hud = hud_create(test_canvas.language);
    const int seconds[] = {1, 10, 11, 12}, expected[] = {0, 0, 1, NO_ACTION};
    for (int i = 0; i < COUNT_OF(seconds); i++) {
        while (test_canvas.world->progress.tick < seconds[i] * TICKS_PER_SECOND - 5)
            tick(&test_canvas, hud);
        ck_assert_int_eq(lesson_shown(hud), expected[i]);
        ck_assert(!message_is_on(&hud->texts.hints.shown.message));
        hud_reset(hud, test_canvas.world);
        ck_assert_int_eq(lesson_shown(hud), expected[i]);
    }
    hud_free(hud);
    test_canvas_close(&test_canvas);
}

TEST(a_speaker_is_heard_once_when_the_line_comes_up_and_not_while_it_waits) {
    TestCanvas test_canvas = test_canvas_open(8, 8);
    test_canvas_play(&test_canvas,
                     CORRIDOR "[triggers]\non start: say ann \"A\", hint \"H\", say bob \"B\"", 1);
    Hud *hud = hud_create(test_canvas.language);
    Text heard = {0};
    int latest = 0;
    for (int now = 0; now < 900; now++) {
        tick(&test_canvas, hud);
        if (hud_new_speaker(hud)) {
            text_add(&heard, hud_new_speaker(hud));
            latest = now;
        }
    }
    ck_assert_str_eq(text_string(&heard), "annbob");
    ck_assert_int_gt(latest, 2 * TICKS_PER_SECOND);
    text_free(&heard);
    hud_free(hud);
    test_canvas_close(&test_canvas);
}
