#include "view/hud/radio.h"

#include "support/test.h"

TEST(lines_on_the_radio_wait_their_turn_and_a_repeating_one_waits_once) {
    Action actions[] = {{.text = "One"}, {.text = "Two"}};
    const Level level = {.actions = {actions, 2, 2}};
    Radio radio = {0};
    radio_add(&radio, 0);
    for (int i = 0; i < 100; i++)
        radio_add(&radio, 1);
    int ticks_shown[2] = {0};
    for (int tick = 0; tick < 1000; tick++) {
        radio_tick(&radio, &level);
        ticks_shown[radio.line.detail] += message_opacity(&radio.line) > 0;
        ck_assert(ticks_shown[1] == 0 || radio.line.detail == 1);
    }
    ck_assert(ticks_shown[0] > 2 * TICKS_PER_SECOND && ticks_shown[1] == ticks_shown[0]);
}
