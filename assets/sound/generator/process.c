#include "process.h"

#include <math.h>
#include <stdlib.h>

enum { PRE_ROLL_FRAMES = 8 * SAMPLE_RATE, REVERB_LINES = 8, DIFFUSERS = 3 };

static const float DAMPING = 0.45f; // the share of a new sample that a tail's low-pass lets in
static const float DIFFUSION = 0.65f;
static const float ECHO_FEEDBACK = 0.45f;
static const double RUMBLE_HZ = 22;
static const double REVERB_LOW_CUT_HZ = 220; // keeps the bass dry and tight
static const float KNEE = 0.5f;
static const float CEILING = 0.74f;

typedef struct {
    float *samples;
    size_t length;
    size_t position;
    float damped;
} Delay;

static Delay delay_create(size_t length) {
    return (Delay){.samples = NEW_ARRAY(float, length), .length = length};
}

static float delay_read_damped(Delay *delay) {
    delay->damped += DAMPING * (delay->samples[delay->position] - delay->damped);
    return delay->damped;
}

static void delay_write(Delay *delay, float sample) {
    // The offset is far below hearing and keeps dying tails out of slow denormal numbers.
    delay->samples[delay->position] = sample + 1e-20f;
    if (++delay->position == delay->length)
        delay->position = 0;
}

static float delay_diffuse(Delay *delay, float sample) {
    float delayed = delay->samples[delay->position];
    float fed = sample + DIFFUSION * delayed;
    delay_write(delay, fed);
    return delayed - DIFFUSION * fed;
}

static float high_pass(double *low, float sample, double hertz) {
    *low += TAU * hertz / SAMPLE_RATE * (sample - *low);
    return (float)(sample - *low);
}

// Processing starts at this frame, counted back from the end where it is negative.
static ptrdiff_t first_frame(const Clip *clip) {
    size_t pre_roll = clip->length < PRE_ROLL_FRAMES ? clip->length : PRE_ROLL_FRAMES;
    return clip->loops ? -(ptrdiff_t)pre_roll : 0;
}

static StereoFrame frame_at(const Clip *clip, ptrdiff_t index) {
    return clip->frames[index < 0 ? index + (ptrdiff_t)clip->length : index];
}

// A feedback delay network: each line feeds all the others through a Householder reflection.
static StereoFrame reverb_step(Delay lines[REVERB_LINES], const float keep[REVERB_LINES],
                               float input) {
    float taps[REVERB_LINES];
    float sum = 0;
    for (int i = 0; i < REVERB_LINES; i++) {
        taps[i] = delay_read_damped(&lines[i]) * keep[i];
        sum += taps[i];
    }
    for (int i = 0; i < REVERB_LINES; i++)
        delay_write(&lines[i], input + taps[i] - sum * 2 / REVERB_LINES);
    return (StereoFrame){(taps[0] - taps[2] + taps[4] - taps[6]) / 2,
                         (taps[1] - taps[3] + taps[5] - taps[7]) / 2};
}

void process_reverb(Clip *clip, const Clip *send, double gain, double decay_seconds) {
    // Prime lengths, so that the lines' echoes never pile up.
    static const size_t lengths[REVERB_LINES + DIFFUSERS] = {1433, 1601, 1867, 2053, 2399, 2687,
                                                             3083, 3457, 149,  379,  613};
    Delay delays[REVERB_LINES + DIFFUSERS];
    float keep[REVERB_LINES];
    for (int i = 0; i < REVERB_LINES + DIFFUSERS; i++)
        delays[i] = delay_create(lengths[i]);
    for (int i = 0; i < REVERB_LINES; i++)
        keep[i] = (float)gain_of_decibels(-60 * (double)lengths[i] / SAMPLE_RATE / decay_seconds);
    double low = 0;
    for (ptrdiff_t i = first_frame(clip); i < (ptrdiff_t)clip->length; i++) {
        StereoFrame dry = frame_at(send, i);
        float input = high_pass(&low, (dry.left + dry.right) / 2, REVERB_LOW_CUT_HZ);
        for (int d = 0; d < DIFFUSERS; d++)
            input = delay_diffuse(&delays[REVERB_LINES + d], input);
        StereoFrame wet = reverb_step(delays, keep, input * (float)gain);
        if (i >= 0) {
            clip->frames[i].left += wet.left;
            clip->frames[i].right += wet.right;
        }
    }
    for (int i = 0; i < REVERB_LINES + DIFFUSERS; i++)
        free(delays[i].samples);
}

void process_echo(Clip *clip, double gain, double delay_seconds) {
    Delay left = delay_create(frames_in(delay_seconds));
    Delay right = delay_create(frames_in(delay_seconds));
    for (ptrdiff_t i = first_frame(clip); i < (ptrdiff_t)clip->length; i++) {
        StereoFrame dry = frame_at(clip, i);
        StereoFrame wet = {delay_read_damped(&left), delay_read_damped(&right)};
        delay_write(&left, (dry.left + dry.right) / 2 * (float)gain + wet.right * ECHO_FEEDBACK);
        delay_write(&right, wet.left * sqrtf(ECHO_FEEDBACK));
        if (i >= 0)
            clip->frames[i] = (StereoFrame){dry.left + wet.left, dry.right + wet.right};
    }
    free(left.samples);
    free(right.samples);
}

void process_drive(Clip *clip, double amount) {
    for (size_t i = 0; i < clip->length; i++) {
        StereoFrame *frame = &clip->frames[i];
        *frame =
            (StereoFrame){tanhf(frame->left * (float)amount), tanhf(frame->right * (float)amount)};
    }
}

static float soft_clip(float sample) {
    float excess = fabsf(sample) - KNEE;
    if (excess <= 0)
        return sample;
    return copysignf(KNEE + (CEILING - KNEE) * tanhf(excess / (CEILING - KNEE)), sample);
}

static void remove_rumble(Clip *clip) {
    double low_left = 0;
    double low_right = 0;
    for (ptrdiff_t i = first_frame(clip); i < (ptrdiff_t)clip->length; i++) {
        StereoFrame dry = frame_at(clip, i);
        StereoFrame cut = {high_pass(&low_left, dry.left, RUMBLE_HZ),
                           high_pass(&low_right, dry.right, RUMBLE_HZ)};
        if (i >= 0)
            clip->frames[i] = cut;
    }
}

void process_master(Clip *clip) {
    remove_rumble(clip);
    for (size_t i = 0; i < clip->length; i++) {
        StereoFrame *frame = &clip->frames[i];
        *frame = (StereoFrame){soft_clip(frame->left), soft_clip(frame->right)};
    }
}
