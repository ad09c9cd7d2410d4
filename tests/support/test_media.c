#include "support/test_media.h"

#include <SDL_image.h>

#include "base/os/file.h"
#include "replay/bytes.h"
#include "support/test.h"

void test_write_png(const TestPath *folder, const char *name, int side, uint32_t rgb) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(surface, NULL, 0xff000000u | rgb);
    test_folder_write(folder, name, "");
    ck_assert_int_eq(IMG_SavePNG(surface, test_folder_path(folder, name).text), 0);
    SDL_FreeSurface(surface);
}

void test_write_wave(const TestPath *folder, const char *name, TestTone tone) {
    const int frames = (int)(tone.seconds * (float)tone.rate), frame_bytes = 2 * tone.channels;
    const int format[][2] = {
        {16, 4},          {1, 2}, {tone.channels, 2}, {tone.rate, 4}, {tone.rate * frame_bytes, 4},
        {frame_bytes, 2}, {16, 2}};
    Text bytes = {0};
    text_add(&bytes, "RIFF");
    bytes_put_fixed(&bytes, 36 + frames * frame_bytes, 4);
    text_add(&bytes, "WAVEfmt ");
    for (int i = 0; i < COUNT_OF(format); i++)
        bytes_put_fixed(&bytes, format[i][0], format[i][1]);
    text_add(&bytes, "data");
    bytes_put_fixed(&bytes, frames * frame_bytes, 4);
    for (int i = 0; i < frames * tone.channels; i++) {
        const int frame = i / tone.channels;
        const double phase = 2 * M_PI * tone.hertz * frame / tone.rate;
        bytes_put_fixed(&bytes, (uint16_t)(int16_t)(sin(phase) * INT16_MAX / 2), 2);
    }
    test_folder_write(folder, name, "");
    ck_assert(file_write(test_folder_path(folder, name).text, bytes.data, bytes.length,
                         &(Diagnostics){0}));
    text_free(&bytes);
}
