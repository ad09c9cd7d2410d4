#include "platform/audio/voices.h"

#include "base/math/scalar.h"

enum { FADE_FRAMES = AUDIO_RATE / 200 };

void voices_open(Voices *voices) {
    *voices = (Voices){.lock = SDL_CreateMutex()};
}

void voices_close(Voices *voices) {
    SDL_DestroyMutex(voices->lock);
}

static void mix_voice(Voice *voice, Bus *bus) {
    const Waveform *waveform = voice->waveform;
    const int frames = min_int(waveform->frames - voice->played, AUDIO_BUFFER_FRAMES);
    const float fade_step = voice->stolen ? 1.0f / FADE_FRAMES : 0;
    for (int i = 0; i < frames; i++) {
        const int first = voice->played++ * waveform->channels;
        const int16_t *frame = &waveform->samples[first];
        voice->fade = max_float(0, voice->fade - fade_step);
        const float scale = voice->fade / INT16_MAX;
        bus->frames[i].left += (float)frame[0] * voice->gain.left * scale;
        bus->frames[i].right += (float)frame[waveform->channels - 1] * voice->gain.right * scale;
    }
    if (voice->played == waveform->frames || voice->fade == 0)
        voice->waveform = NULL;
}

void voices_mix(Voices *voices, Bus *bus) {
    SDL_LockMutex(voices->lock);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++)
        if (voices->channels[channel].waveform)
            mix_voice(&voices->channels[channel], bus);
    SDL_UnlockMutex(voices->lock);
}

static bool is_less_important(const Voice *a, const Voice *b) {
    if (a->effect->priority != b->effect->priority)
        return a->effect->priority < b->effect->priority;
    return a->serial < b->serial;
}

// Counts the playing voices of `effect`, or of all effects if NULL, and finds the least important.
static int count_voices(Voices *voices, const SoundEffect *effect, Voice **least) {
    int count = 0;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        Voice *voice = &voices->channels[channel];
        if (!voice->waveform || voice->stolen || (effect && voice->effect != effect))
            continue;
        if (count++ == 0 || is_less_important(voice, *least))
            *least = voice;
    }
    return count;
}

static bool make_room(Voices *voices, const SoundEffect *effect) {
    Voice *least = NULL;
    const bool full = count_voices(voices, effect, &least) >= effect->voices ||
                      count_voices(voices, NULL, &least) >= MAX_VOICES;
    if (!full || !least)
        return true;
    if (least->effect->priority > effect->priority)
        return false;
    least->stolen = true;
    return true;
}

// An idle channel, or else one whose stolen voice is fading out.
static int spare_channel(const Voices *voices) {
    int spare = 0;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (!voices->channels[channel].waveform)
            return channel;
        if (voices->channels[channel].stolen)
            spare = channel;
    }
    return spare;
}

bool voices_start(Voices *voices, const SoundEffect *effect, const Waveform *waveform,
                  Stereo gain) {
    SDL_LockMutex(voices->lock);
    const bool room = make_room(voices, effect);
    if (room)
        voices->channels[spare_channel(voices)] = (Voice){.effect = effect,
                                                          .waveform = waveform,
                                                          .serial = voices->started++,
                                                          .gain = gain,
                                                          .fade = 1};
    SDL_UnlockMutex(voices->lock);
    return room;
}

void voices_stop(Voices *voices) {
    SDL_LockMutex(voices->lock);
    for (int channel = 0; channel < CHANNEL_COUNT; channel++)
        voices->channels[channel].waveform = NULL;
    SDL_UnlockMutex(voices->lock);
}
