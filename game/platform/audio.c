#include "platform/audio.h"

#include <SDL_mixer.h>
#include <math.h>

#include "base/math/scalar.h"
#include "platform/audio/music.h"
#include "platform/audio/pack_sounds.h"
#include "platform/audio/piece_files.h"
#include "platform/audio/voices.h"
#include "platform/host.h"

// A device that has just gone takes a moment to be replaced by the system's next choice.
enum { REOPEN_MILLISECONDS = 500, REOPEN_ATTEMPTS = 4 };

#define MUSIC_GAIN 0.8f // keeps the music below the effects at full volume

// The settings that the main thread passes to the audio thread.
typedef struct {
    AudioVolumes gains;
    bool muffled;
} MixControls;

struct Audio {
    bool has_subsystem, has_device;
    int attempts_left;
    Uint64 next_attempt;

    SoundBank bank;
    Voices voices;
    Music *music;
    char piece[SOUND_NAME_SIZE];
    bool piece_awaited; // it is still being downloaded
    MusicMix mix;
    Bus bus; // used only by the audio thread
    MixControls controls;
    SDL_SpinLock controls_lock;

    Diagnostics problems;
    int problems_printed;
    Text latest_problem;
    bool problem_is_new;
};

// SDL2_mixer calls this for each buffer.
static void SDLCALL finish_mix(void *data, Uint8 *stream, int bytes) {
    Audio *audio = data;
    SDL_AtomicLock(&audio->controls_lock);
    const MixControls controls = audio->controls;
    SDL_AtomicUnlock(&audio->controls_lock);

    int16_t samples[2 * AUDIO_BUFFER_FRAMES];
    for (int done = 0; done < bytes; done += (int)sizeof samples) {
        voices_mix(&audio->voices, &audio->bus);
        music_mix(audio->music, &audio->bus, controls.gains.music * MUSIC_GAIN, controls.muffled);
        bus_drain(&audio->bus, controls.gains.master, samples);
        memcpy(stream + done, samples, (size_t)min_int(bytes - done, sizeof samples));
    }
}

static void open_device(Audio *audio) {
    // A page mixes between two frames, so its buffer has to outlast a slow one.
    const int frames = (host_is_browser() ? 4 : 1) * AUDIO_BUFFER_FRAMES;
    // No changes are allowed, so SDL converts for the hardware and our buffers keep their format.
    audio->has_device = audio->has_subsystem &&
                        Mix_OpenAudioDevice(AUDIO_RATE, AUDIO_S16SYS, 2, frames, NULL, 0) == 0;
    if (audio->has_device)
        Mix_SetPostMix(finish_mix, audio);
}

static void close_device(Audio *audio) {
    if (!audio->has_device)
        return;
    voices_stop(&audio->voices);
    Mix_CloseAudio();
    Mix_SetPostMix(NULL, NULL);
    audio->has_device = false;
}

static void print_problems(Audio *audio) {
    while (audio->problems_printed < audio->problems.list.count) {
        text_clear(&audio->latest_problem);
        diagnostic_format(&audio->problems.list.items[audio->problems_printed++],
                          &audio->latest_problem);
        fprintf(stderr, "%s\n", text_string(&audio->latest_problem));
        audio->problem_is_new = true;
    }
}

Audio *audio_open(SearchPath search) {
    Audio *audio = NEW(Audio);
    audio->controls.gains = (AudioVolumes){1, 1, 1};
    audio->music = music_create();
    voices_open(&audio->voices);
    bank_open(&audio->bank, search.assets, &audio->problems);
    if (search.pack)
        pack_sounds_add(&audio->bank, search.pack, &audio->problems);
    print_problems(audio);
    audio->has_subsystem = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    open_device(audio);
    return audio;
}

void audio_close(Audio *audio) {
    if (!audio)
        return;
    close_device(audio);
    voices_close(&audio->voices);
    bank_close(&audio->bank);
    music_free(audio->music);
    Mix_Quit();
    if (audio->has_subsystem)
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    diagnostics_free(&audio->problems);
    text_free(&audio->latest_problem);
    free(audio);
}

static void schedule_attempts(Audio *audio, int attempts) {
    audio->attempts_left = attempts;
    audio->next_attempt = SDL_GetTicks64() + REOPEN_MILLISECONDS;
}

static void play_piece(Audio *audio) {
    const MusicFiles files = piece_files(&audio->bank, bank_find_piece(&audio->bank, audio->piece));
    audio->piece_awaited = false;
    for (MusicLayer layer = 0; layer < MUSIC_LAYER_COUNT; layer++)
        audio->piece_awaited |= files.paths[layer] && !host_file_is_ready(files.paths[layer]);
    music_play(audio->music, audio->piece_awaited ? &(MusicFiles){0} : &files, &audio->problems);
    music_set_mix(audio->music, audio->mix);
}

void audio_update(Audio *audio) {
    if (!audio)
        return;
    if (audio->has_device) {
        bank_decode_next(&audio->bank, &audio->problems);
    } else if (audio->attempts_left > 0 && SDL_GetTicks64() >= audio->next_attempt) {
        open_device(audio);
        schedule_attempts(audio, audio->attempts_left - 1);
    }
    if (audio->piece_awaited)
        play_piece(audio);
    music_update(audio->music, &audio->problems);
    print_problems(audio);
}

void audio_handle_event(Audio *audio, const SDL_Event *event) {
    const bool removed = event->type == SDL_AUDIODEVICEREMOVED;
    if (!audio || !(removed || event->type == SDL_AUDIODEVICEADDED) || event->adevice.iscapture)
        return;
    if (removed && event->adevice.which != 0) // SDL gives 0 for an output that is not open
        close_device(audio);
    schedule_attempts(audio, REOPEN_ATTEMPTS);
}

bool audio_has_device(const Audio *audio) {
    return audio && audio->has_device;
}

static float gain_of_slider(float position) {
    const float clamped = clamp_float(position, 0, 1);
    return clamped * clamped;
}

static void set_controls(Audio *audio, MixControls controls) {
    SDL_AtomicLock(&audio->controls_lock);
    audio->controls = controls;
    SDL_AtomicUnlock(&audio->controls_lock);
}

void audio_set_volumes(Audio *audio, AudioVolumes volumes) {
    if (!audio)
        return;
    const AudioVolumes gains = {gain_of_slider(volumes.master), gain_of_slider(volumes.music),
                                gain_of_slider(volumes.effects)};
    set_controls(audio, (MixControls){gains, audio->controls.muffled});
}

void audio_muffle_music(Audio *audio, bool muffled) {
    if (audio)
        set_controls(audio, (MixControls){audio->controls.gains, muffled});
}

static int choose_variant(SoundEffect *effect, int wanted) {
    if (wanted > 0)
        return min_int(wanted, effect->variant_count) - 1;
    effect->last_variant = (effect->last_variant + 1) % effect->variant_count;
    return effect->last_variant;
}

void audio_play(Audio *audio, const char *effect, AudioCue cue) {
    SoundEffect *found = audio_has_device(audio) ? bank_find(&audio->bank, effect) : NULL;
    if (!found)
        return;
    const int variant = choose_variant(found, cue.variant);
    const Waveform *waveform = bank_waveform(found, variant, &audio->problems);
    const float gain = cue.gain * found->volume * audio->controls.gains.effects;
    const float pan = clamp_float(cue.pan, -1, 1);
    if (waveform && gain > 0)
        voices_start(&audio->voices, found, waveform,
                     (Stereo){gain * sqrtf(1 - pan), gain * sqrtf(1 + pan)});
}

bool audio_has_effect(const Audio *audio, const char *effect) {
    return audio && bank_find(&audio->bank, effect);
}

bool audio_has_piece(const Audio *audio, const char *piece) {
    return audio && bank_find_piece(&audio->bank, piece);
}

const SoundBank *audio_bank(const Audio *audio) {
    return &audio->bank;
}

void audio_play_music(Audio *audio, const char *piece) {
    audio_play_layers(audio, piece, (MusicMix){.gains[MUSIC_FIGHT] = 1});
}

void audio_play_layers(Audio *audio, const char *piece, MusicMix mix) {
    if (!audio)
        return;
    char name[SOUND_NAME_SIZE];
    string_set(name, sizeof name, piece ? piece : "");
    audio->mix = mix;
    if (strcmp(audio->piece, name) == 0) {
        music_set_mix(audio->music, mix);
        return;
    }
    memcpy(audio->piece, name, sizeof name);
    if (piece && !audio_has_piece(audio, name))
        diagnose_error(&audio->problems, (Place){.path = audio->bank.folder},
                       "music/%s.ogg is missing", name);
    play_piece(audio);
}

bool audio_reload(Audio *audio, SearchPath search, Diagnostics *diagnostics) {
    if (!audio)
        return true;
    SoundBank fresh;
    Diagnostics known = {0}; // audio_open has reported the faults of the shipped sounds
    bank_open(&fresh, search.assets, &known);
    diagnostics_free(&known);
    if (search.pack && !pack_sounds_add(&fresh, search.pack, diagnostics)) {
        bank_close(&fresh);
        return false;
    }
    voices_stop(&audio->voices);
    bank_close(&audio->bank);
    audio->bank = fresh;
    play_piece(audio);
    return true;
}

const char *audio_take_problem(Audio *audio) {
    if (!audio || !audio->problem_is_new)
        return NULL;
    audio->problem_is_new = false;
    return text_string(&audio->latest_problem);
}
