#include "platform/audio/ogg_check.h"

#include <ogg/ogg.h>
#include <stdint.h>
#include <string.h>

#include "platform/audio/sound_limits.h"

enum { HEADER_PACKETS = 3, PACKET_START_BYTES = 7, FEED_BYTES = 1 << 16 };

static const char DAMAGED[] = "it is damaged or not Ogg Vorbis";

static int bits_for(long value) {
    int bits = 0;
    for (; value > 0; value >>= 1)
        bits++;
    return bits;
}

// The largest number whose power of `dimensions` is at most `entries`.
static long whole_root(long entries, long dimensions) {
    for (long root = 1;; root++) {
        int64_t power = 1;
        for (long i = 0; i < dimensions && power <= entries; i++)
            power *= root + 1;
        if (power > entries)
            return root;
    }
}

static void skip_lengths(oggpack_buffer *bits, long entries) {
    if (oggpack_read(bits, 1) == 1) {
        oggpack_adv(bits, 5);
        for (long done = 0, run = 0; done < entries && run >= 0; done += run)
            run = oggpack_read(bits, bits_for(entries - done));
        return;
    }
    const bool sparse = oggpack_read(bits, 1) == 1;
    for (long i = 0; i < entries; i++)
        if (!sparse || oggpack_read(bits, 1) == 1)
            oggpack_adv(bits, 5);
}

// The layout is that of section 3.2.1 of the Vorbis I specification.
static const char *find_codebook_fault(const ogg_packet *setup) {
    oggpack_buffer bits;
    oggpack_readinit(&bits, setup->packet, (int)setup->bytes);
    oggpack_adv(&bits, 8 * PACKET_START_BYTES);
    int64_t values = 0;
    for (long books = oggpack_read(&bits, 8) + 1; books > 0; books--) {
        oggpack_adv(&bits, 24);
        const long dimensions = oggpack_read(&bits, 16), entries = oggpack_read(&bits, 24);
        if (dimensions <= 0 || entries <= 0)
            return DAMAGED;
        values += (int64_t)dimensions * entries;
        if (values > MAX_VORBIS_CODEBOOK_VALUES)
            return "its codebooks hold more than a million values";
        skip_lengths(&bits, entries);
        const long lookup = oggpack_read(&bits, 4);
        if (lookup <= 0)
            continue;
        oggpack_adv(&bits, 64);
        const long value_bits = oggpack_read(&bits, 4) + 1;
        const long count = lookup == 1 ? whole_root(entries, dimensions) : entries * dimensions;
        oggpack_adv(&bits, (int)(1 + count * value_bits));
    }
    return NULL;
}

typedef struct {
    ogg_stream_state stream;
    int pages, packets;
} OggWalk;

static const char *find_page_fault(OggWalk *walk, ogg_page *page) {
    if (walk->pages++ == 0)
        ogg_stream_reset_serialno(&walk->stream, ogg_page_serialno(page));
    else if (ogg_page_bos(page) || ogg_page_serialno(page) != walk->stream.serialno)
        return "it holds more than one stream; export it again as a single track";
    if (walk->packets < HEADER_PACKETS && ogg_stream_pagein(&walk->stream, page) != 0)
        return DAMAGED;
    ogg_packet packet;
    while (walk->packets < HEADER_PACKETS) {
        const int status = ogg_stream_packetout(&walk->stream, &packet);
        if (status == 0)
            break;
        if (status < 0 || packet.bytes < PACKET_START_BYTES ||
            packet.packet[0] != 2 * walk->packets + 1 ||
            memcmp(packet.packet + 1, "vorbis", 6) != 0)
            return DAMAGED;
        if (++walk->packets == HEADER_PACKETS)
            return find_codebook_fault(&packet);
    }
    return NULL;
}

const char *ogg_find_fault(const Text *bytes) {
    ogg_sync_state sync;
    OggWalk walk = {0};
    ogg_sync_init(&sync);
    ogg_stream_init(&walk.stream, 0);
    const char *fault = NULL;
    bool ended = false;
    for (size_t at = 0; at < bytes->length && !fault; at += FEED_BYTES) {
        const size_t size = bytes->length - at < FEED_BYTES ? bytes->length - at : FEED_BYTES;
        memcpy(ogg_sync_buffer(&sync, FEED_BYTES), bytes->data + at, size);
        ogg_sync_wrote(&sync, (long)size);
        ogg_page page;
        for (int status; !fault && (status = ogg_sync_pageout(&sync, &page)) != 0;) {
            if (status < 0 && !ended) // a tag may follow the last page
                fault = DAMAGED;
            if (status > 0) {
                fault = find_page_fault(&walk, &page);
                ended = ogg_page_eos(&page);
            }
        }
    }
    ogg_stream_clear(&walk.stream);
    ogg_sync_clear(&sync);
    return fault || walk.packets == HEADER_PACKETS ? fault : DAMAGED;
}
