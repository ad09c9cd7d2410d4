#include "synth.h"

#include "oscillator.h"

#include <math.h>

// Pitch, filters and envelope are worked out once for this many frames.
enum { BLOCK_FRAMES = 8, SIDES = 2 };

// A decay is exponential, falling by this many time constants, and is lowered to end at zero.
static const double DECAY_CURVE = 5;
// Sweeps move fast at first, like the pitch of a struck object.
static const double SWEEP_CURVE = 3;
static const double UNISON_WIDTH = 0.8;

typedef struct {
    Filter lowpass;
    Filter highpass;
    Filter bandpass;
} Tone;

// One layer of one note, while it sounds.
typedef struct {
    const PatchLayer *layer;
    Note note;
    Oscillator oscillators[MAX_UNISON];
    double detune[MAX_UNISON];
    double spread[MAX_UNISON];
    Tone tones[SIDES];
    double speed;
    double fm_cycles;
} SynthVoice;

// From 1 at `progress` 0 to exactly 0 at 1.
static double fall(double progress, double curve) {
    return progress >= 1 ? 0 : (exp(-curve * progress) - exp(-curve)) / (1 - exp(-curve));
}

static double sweep_at(Sweep sweep, double time, double seconds) {
    if (sweep.from == sweep.to)
        return sweep.from;
    return sweep.to * pow(sweep.from / sweep.to, fall(time / seconds, SWEEP_CURVE));
}

static double layer_seconds(const PatchLayer *layer, double held) {
    return layer->sustain > 0 ? held + layer->release : layer->attack + layer->decay;
}

static double envelope_at(const PatchLayer *layer, double time, double held) {
    double level = 0;
    if (time < layer->attack) {
        level = (time / layer->attack) * (time / layer->attack);
    } else {
        double decayed = fall((time - layer->attack) / layer->decay, DECAY_CURVE);
        level = layer->sustain + (1 - layer->sustain) * decayed;
    }
    if (layer->sustain > 0 && time > held)
        level *= fall((time - held) / layer->release, DECAY_CURVE);
    return level * (1 - layer->tremolo * (1 - cos(TAU * layer->rate * time)) / 2);
}

static SynthVoice voice_create(const PatchLayer *layer, const Note *note) {
    SynthVoice voice = {.layer = layer, .note = *note};
    for (int i = 0; i < layer->unison; i++) {
        double place = layer->unison > 1 ? 2.0 * i / (layer->unison - 1) - 1 : 0;
        double golden_phase = i * 0.618; // voices that start in step would thump
        voice.oscillators[i] = oscillator_create(note->seed + 977U * (uint32_t)i, golden_phase);
        voice.detune[i] = ratio_of_semitones(place * layer->detune_semitones);
        voice.spread[i] = place * UNISON_WIDTH;
    }
    return voice;
}

static void voice_tune_filter(const SynthVoice *voice, Filter *filter, Sweep cutoff, double time) {
    if (cutoff.from > 0)
        filter_tune(filter, sweep_at(cutoff, time, voice->layer->sweep) * voice->note.transpose,
                    voice->layer->resonance);
}

static void voice_tune(SynthVoice *voice, double time) {
    const PatchLayer *layer = voice->layer;
    double hertz = sweep_at(layer->pitch, time, layer->glide) * voice->note.transpose;
    if (layer->follows_note)
        hertz *= voice->note.hertz;
    if (layer->vibrato_semitones > 0)
        hertz *= ratio_of_semitones(layer->vibrato_semitones * sin(TAU * layer->rate * time));
    voice->speed = hertz / SAMPLE_RATE;
    if (layer->fm_ratio > 0)
        voice->fm_cycles = sweep_at(layer->fm_index, time, layer->sweep) / TAU;
    for (int side = 0; side < SIDES; side++) {
        voice_tune_filter(voice, &voice->tones[side].lowpass, layer->lowpass, time);
        voice_tune_filter(voice, &voice->tones[side].highpass, layer->highpass, time);
        voice_tune_filter(voice, &voice->tones[side].bandpass, layer->bandpass, time);
    }
}

static float tone_shape(Tone *tone, const PatchLayer *layer, double sample) {
    if (layer->lowpass.from > 0)
        sample = filter_next(&tone->lowpass, sample).low;
    if (layer->highpass.from > 0)
        sample = filter_next(&tone->highpass, sample).high;
    if (layer->bandpass.from > 0)
        sample = filter_next(&tone->bandpass, sample).band;
    return (float)(layer->drive > 0 ? tanh(sample * layer->drive) : sample);
}

static StereoFrame voice_next(SynthVoice *voice) {
    const PatchLayer *layer = voice->layer;
    double left = 0;
    double right = 0;
    for (int i = 0; i < layer->unison; i++) {
        Oscillator *oscillator = &voice->oscillators[i];
        double bend = 0;
        if (layer->fm_ratio > 0)
            bend = voice->fm_cycles * sin(TAU * oscillator->cycles * layer->fm_ratio);
        double sample =
            oscillator_next(oscillator, layer->wave, voice->speed * voice->detune[i], bend);
        left += sample * (1 - voice->spread[i]);
        right += sample * (1 + voice->spread[i]);
    }
    double share = 1 / sqrt(layer->unison);
    float shaped = tone_shape(&voice->tones[0], layer, left * share);
    if (layer->unison == 1)
        return (StereoFrame){shaped, shaped};
    return (StereoFrame){shaped, tone_shape(&voice->tones[1], layer, right * share)};
}

static void play_layer(Clip *clip, const PatchLayer *layer, const Note *note) {
    SynthVoice voice = voice_create(layer, note);
    double held = note->seconds > 0 ? note->seconds : layer->hold;
    double pan = fmax(-1, fmin(1, note->pan + layer->pan));
    double left_gain = note->gain * layer->gain * sqrt(1 - pan);
    double right_gain = note->gain * layer->gain * sqrt(1 + pan);
    size_t length = frames_in(layer_seconds(layer, held));
    double level = 0;
    double slope = 0;
    for (size_t i = 0; i < length && (clip->loops || note->start + i < clip->length); i++) {
        if (i % BLOCK_FRAMES == 0) {
            voice_tune(&voice, (double)i / SAMPLE_RATE);
            double target = envelope_at(layer, (double)(i + BLOCK_FRAMES) / SAMPLE_RATE, held);
            slope = (target - level) / BLOCK_FRAMES;
        }
        StereoFrame frame = voice_next(&voice);
        StereoFrame *out = &clip->frames[(note->start + i) % clip->length];
        out->left += (float)(frame.left * level * left_gain);
        out->right += (float)(frame.right * level * right_gain);
        level += slope;
    }
}

void synth_play(Clip *clip, const Patch *patch, const Note *note) {
    for (int i = 0; i < patch->layer_count; i++) {
        const PatchLayer *layer = &patch->layers[i];
        for (int repeat = 0; repeat < layer->repeat; repeat++) {
            Note strike = *note;
            strike.start += frames_in(layer->at + repeat * layer->every);
            strike.transpose *= ratio_of_semitones(repeat * layer->step_semitones);
            strike.gain *= pow(layer->fade, repeat);
            strike.seed = (note->seed * MAX_LAYERS + (uint32_t)i) * 31U + (uint32_t)repeat;
            play_layer(clip, layer, &strike);
        }
    }
}

double synth_seconds(const Patch *patch) {
    double seconds = 0;
    for (int i = 0; i < patch->layer_count; i++) {
        const PatchLayer *layer = &patch->layers[i];
        double last_start = layer->at + (layer->repeat - 1) * layer->every;
        seconds = fmax(seconds, last_start + layer_seconds(layer, layer->hold));
    }
    return seconds;
}
