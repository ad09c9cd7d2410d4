// Makes a keyframe a slice at a time. That of a crowded world is megabytes long, and packing it at
// once would stop play for many frames.
#pragma once

#include "replay/replay.h"

typedef struct KeyframeWriter KeyframeWriter;

// Copies the world's state, so the world may go on.
KeyframeWriter *keyframe_writer_create(const World *world);
void keyframe_writer_free(KeyframeWriter *writer); // NULL is allowed

// The length of the keyframe once unpacked.
size_t keyframe_writer_size(const KeyframeWriter *writer);

// Packs about `bytes` more of it onto the end of `packed`. Returns true once it is whole, and adds
// nothing after that.
bool keyframe_writer_work(KeyframeWriter *writer, size_t bytes, Text *packed);
