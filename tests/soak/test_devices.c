#include "support/test.h"
#include "support/test_app.h"

static void assert_ship_flies(TestApp *test_app, SDL_Scancode key, float direction) {
    const Vec2 before = test_app_ship(test_app, 0);
    test_app_key(key, true);
    test_app_wait(test_app, 0.5f);
    test_app_key(key, false);
    ck_assert_str_eq(test_app_screen(test_app), "play");
    ck_assert_float_gt((test_app_ship(test_app, 0).x - before.x) * direction, 32);
}

TEST(play_goes_on_while_the_render_and_audio_devices_are_lost_and_come_back) {
    TestApp test_app = test_app_play(EMPTY_ROOM);
    test_app_key(SDL_SCANCODE_UP, true); // fire, so that there are sounds and effects
    assert_ship_flies(&test_app, SDL_SCANCODE_D, 1);
    ck_assert(audio_has_device(test_app.app->audio));

    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    SDL_PushEvent(&(SDL_Event){.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}});
    test_app_wait(&test_app, 0.1f);
    ck_assert(!audio_has_device(test_app.app->audio));
    assert_ship_flies(&test_app, SDL_SCANCODE_A, -1);

    SDL_PushEvent(&(SDL_Event){.type = SDL_AUDIODEVICEADDED});
    for (; !audio_has_device(test_app.app->audio); SDL_Delay(50))
        test_app_wait(&test_app, 0.1f);
    assert_ship_flies(&test_app, SDL_SCANCODE_D, 1);
    test_app_close(&test_app);
}
