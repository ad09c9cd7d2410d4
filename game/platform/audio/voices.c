#include "platform/audio/voices.h"

#include "base/math/scalar.h"

enum { FADE_FRAMES = AUDIO_RATE / 200, STEAL_MILLISECONDS = 50 };

static void SDLCALL send_to_bus(int channel, void *stream, int bytes, void *data) {
    (void)channel;
    Voice *voice = data;
    const int16_t *samples = stream;
    const int frames = min_int(bytes / (2 * (int)sizeof *samples), AUDIO_BUFFER_FRAMES);
    const float fade_step = SDL_AtomicGet(&voice->stolen) ? 1.0f / FADE_FRAMES : 0;
    for (int i = 0; i < frames; i++) {
        voice->fade = max_float(0, voice->fade - fade_step);
        const float scale = voice->fade / INT16_MAX;
        voice->bus->frames[i].left += (float)*samples++ * voice->gain.left * scale;
        voice->bus->frames[i].right += (float)*samples++ * voice->gain.right * scale;
    }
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
        if (!Mix_Playing(channel) || SDL_AtomicGet(&voice->stolen) ||
            (effect && voice->effect != effect))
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
    SDL_AtomicSet(&least->stolen, true);
    Mix_ExpireChannel((int)(least - voices->channels), STEAL_MILLISECONDS);
    return true;
}

// An idle channel, or else one whose stolen voice is fading out.
static int spare_channel(Voices *voices) {
    int spare = 0;
    for (int channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (!Mix_Playing(channel))
            return channel;
        if (SDL_AtomicGet(&voices->channels[channel].stolen))
            spare = channel;
    }
    return spare;
}

bool voices_start(Voices *voices, Bus *bus, const SoundEffect *effect, Mix_Chunk *chunk,
                  Stereo gain) {
    if (!make_room(voices, effect))
        return false;
    const int channel = spare_channel(voices);
    Mix_HaltChannel(channel);
    Mix_UnregisterAllEffects(channel);
    Voice *voice = &voices->channels[channel];
    *voice =
        (Voice){.effect = effect, .serial = voices->started++, .gain = gain, .fade = 1, .bus = bus};
    return Mix_RegisterEffect(channel, send_to_bus, NULL, voice) &&
           Mix_PlayChannel(channel, chunk, 0) == channel;
}
