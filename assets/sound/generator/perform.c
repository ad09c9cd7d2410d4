#include "perform.h"

#include "process.h"
#include "synth.h"

#include <math.h>

static const double NOTE_GAP_STEPS = 0.15; // lets a repeated note be heard as two
static const double ECHO_STEPS = 3;        // a dotted eighth
static const double PUMP_FALL_BEATS = 0.02;
static const double PUMP_RISE_BEATS = 0.6;
// The encoder rounds the two ends of a file differently, which would leave a step in the loop. So
// the wave is faded to zero at the seam, just ahead of the first downbeat, which masks the dip.
static const double SEAM_SECONDS = 0.005;
static const double LEAD_IN_SECONDS = 0.01;

// One part of one section, being played onto its track's clip.
typedef struct {
    const Song *song;
    const SongSection *section;
    const SongPart *part;
    int first_step;
    Clip *clip;
} PartPlayback;

static double step_seconds(const Song *song) {
    return 60 / song->tempo / STEPS_PER_BEAT;
}

static void play_pitch(const PartPlayback *playback, const PatternNote *written, int step,
                       int pitch) {
    const SongPart *part = playback->part;
    double progress = (double)step / (playback->section->bars * STEPS_PER_BAR);
    double swung = playback->first_step + step + (step % 2 ? playback->song->swing : 0);
    Note note = {
        .start = frames_in(LEAD_IN_SECONDS + swung * step_seconds(playback->song)),
        .seconds = (written->steps - NOTE_GAP_STEPS) * step_seconds(playback->song),
        .hertz = harmony_hertz(pitch + part->octaves * OCTAVE),
        .transpose = 1,
        .gain = written->gain * (part->gain.from + (part->gain.to - part->gain.from) * progress),
        .pan = part->track->pan,
        .seed = (uint32_t)((playback->first_step + step) * 128 + pitch),
    };
    synth_play(playback->clip, part->track->instrument, &note);
}

static void play_note(const PartPlayback *playback, const PatternNote *written, int step) {
    const Chord *chord = &playback->section->chords[step / STEPS_PER_BAR];
    int lowest = playback->part->track->lowest;
    switch (written->kind) {
    case NOTE_PITCH:
        play_pitch(playback, written, step, written->value);
        break;
    case NOTE_CHORD_TONE: {
        // A triad has no seventh, and gives its octave instead.
        int tone = written->value < chord->tone_count ? chord->tones[written->value] : OCTAVE;
        play_pitch(playback, written, step,
                   harmony_place(chord->root, lowest) + tone + written->octaves * OCTAVE);
        break;
    }
    case NOTE_CHORD:
        // Keeping every chord in one octave picks the inversions that move least.
        for (int i = 0; i < chord->tone_count; i++)
            play_pitch(playback, written, step,
                       harmony_place(chord->root + chord->tones[i], lowest));
        break;
    }
}

static void play_part(const PartPlayback *playback) {
    const Pattern *pattern = playback->part->pattern;
    int steps = playback->section->bars * STEPS_PER_BAR;
    for (int start = 0; start < steps; start += pattern->steps)
        for (int i = 0; i < pattern->note_count && start + pattern->notes[i].step < steps; i++)
            play_note(playback, &pattern->notes[i], start + pattern->notes[i].step);
}

static void pump(Clip *clip, const Song *song, double depth) {
    double beat_seconds = step_seconds(song) * STEPS_PER_BEAT;
    for (size_t i = 0; i < clip->length; i++) {
        double beats = ((double)i / SAMPLE_RATE - LEAD_IN_SECONDS) / beat_seconds;
        double phase = beats - floor(beats);
        double dip = fmin(phase / PUMP_FALL_BEATS, fmax(0, 1 - phase / PUMP_RISE_BEATS));
        frame_scale(&clip->frames[i], (float)(1 - depth * dip * dip));
    }
}

static Clip perform_track(const Song *song, const SongTrack *track, size_t length) {
    Clip clip = clip_silence(length, true);
    PartPlayback playback = {.song = song, .clip = &clip};
    for (int s = 0; s < song->section_count; s++) {
        playback.section = &song->sections[s];
        for (int p = 0; p < playback.section->part_count; p++) {
            playback.part = &playback.section->parts[p];
            if (playback.part->track == track)
                play_part(&playback);
        }
        playback.first_step += playback.section->bars * STEPS_PER_BAR;
    }
    clip_set_level(&clip, track->level);
    if (track->echo > 0)
        process_echo(&clip, track->echo, ECHO_STEPS * step_seconds(song));
    if (track->pump > 0)
        pump(&clip, song, track->pump);
    return clip;
}

static void fade_seam(Clip *clip) {
    size_t length = frames_in(SEAM_SECONDS);
    for (size_t i = 0; i < length; i++) {
        float gain = (float)(1 - cos(TAU / 2 * (double)i / (double)length)) / 2;
        frame_scale(&clip->frames[i], gain);
        frame_scale(&clip->frames[clip->length - 1 - i], gain);
    }
}

static bool has_layer(const Song *song, MusicLayer layer) {
    for (int i = 0; i < song->track_count; i++)
        if (song->tracks[i].layer == layer)
            return true;
    return layer == MUSIC_BASE;
}

static Clip perform_layer(const Song *song, MusicLayer layer, size_t length) {
    Clip mix = clip_silence(length, true);
    Clip reverb_send = clip_silence(length, true);
    for (int i = 0; i < song->track_count; i++) {
        if (song->tracks[i].layer != layer)
            continue;
        Clip clip = perform_track(song, &song->tracks[i], length);
        clip_mix(&mix, &clip, 1);
        clip_mix(&reverb_send, &clip, song->tracks[i].reverb);
        clip_free(&clip);
    }
    process_reverb(&mix, &reverb_send, 1, song->room_seconds);
    clip_free(&reverb_send);
    return mix;
}

void perform_song(const Song *song, Clip layers[MUSIC_LAYER_COUNT]) {
    int bars = 0;
    for (int i = 0; i < song->section_count; i++)
        bars += song->sections[i].bars;
    size_t length = frames_in(bars * STEPS_PER_BAR * step_seconds(song));
    Clip whole = clip_silence(length, true);
    for (MusicLayer i = 0; i < MUSIC_LAYER_COUNT; i++) {
        layers[i] = has_layer(song, i) ? perform_layer(song, i, length) : (Clip){0};
        if (layers[i].frames)
            clip_mix(&whole, &layers[i], 1);
    }
    // One gain for all keeps the balance that the tracks were given.
    double gain = clip_gain_to_level(&whole, song->level);
    clip_free(&whole);
    for (MusicLayer i = 0; i < MUSIC_LAYER_COUNT; i++) {
        if (!layers[i].frames)
            continue;
        clip_scale(&layers[i], gain);
        process_master(&layers[i]);
        fade_seam(&layers[i]);
    }
}
