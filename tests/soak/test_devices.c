#include "support/cabinet.h"
#include "support/test.h"

static void assert_ship_flies(Cabinet *cabinet, SDL_Scancode key, float direction) {
    const Vec2 before = cabinet_ship(cabinet, 0);
    cabinet_key(key, true);
    cabinet_wait(cabinet, 0.5f);
    cabinet_key(key, false);
    ck_assert_str_eq(cabinet_screen(cabinet), "play");
    ck_assert_float_gt((cabinet_ship(cabinet, 0).x - before.x) * direction, 32);
}

TEST(play_goes_on_while_the_render_and_audio_devices_are_lost_and_come_back) {
    Cabinet cabinet = cabinet_play(CABINET_ROOM);
    cabinet_key(SDL_SCANCODE_UP, true); // fire, so that there are sounds and effects
    assert_ship_flies(&cabinet, SDL_SCANCODE_D, 1);
    ck_assert(audio_has_device(cabinet.app->audio));

    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    SDL_PushEvent(&(SDL_Event){.type = SDL_AUDIODEVICEREMOVED});
    cabinet_wait(&cabinet, 0.1f);
    ck_assert(!audio_has_device(cabinet.app->audio));
    assert_ship_flies(&cabinet, SDL_SCANCODE_A, -1);

    SDL_PushEvent(&(SDL_Event){.type = SDL_AUDIODEVICEADDED});
    for (; !audio_has_device(cabinet.app->audio); SDL_Delay(50))
        cabinet_wait(&cabinet, 0.1f);
    assert_ship_flies(&cabinet, SDL_SCANCODE_D, 1);
    cabinet_close(&cabinet);
}
