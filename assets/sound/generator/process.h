// Effects on whole clips: reverb, echo, distortion and mastering. On a loop, each of these first
// runs over the loop's last seconds, so that the tails of its end ring on through its start.
#pragma once

#include "clip.h"

// Adds the reverberation of `send` to `clip`. They may be the same clip.
void process_reverb(Clip *clip, const Clip *send, double gain, double decay_seconds);

// Adds repeats that bounce between left and right and grow duller.
void process_echo(Clip *clip, double gain, double delay_seconds);

// Rounds off the peaks. An `amount` of 1 is warm and 5 is crushed.
void process_drive(Clip *clip, double amount);

// Removes DC and rumble, then soft-clips the peaks to stay clear of full scale even after encoding.
void process_master(Clip *clip);
