/* libarchive could unpack gzip and zstd too, but their own libraries are faster. It also checks no
 * gzip checksum, and refuses the widest windows of zstd. */
#include "text/decompress.h"

#include "base/bitmap.h"
#include "text/gzip/member.h"
#include "text/unarchive.h"

#include <zstd.h>
#include <zstd_errors.h>

enum {
    DEEPEST_WRAPPING = 4,
    WIDEST_ZSTD_WINDOW = 31, /* In bits; what `zstd --long=31` writes. */
    USUAL_ZSTD_WINDOW = 23,  /* What RFC 8878 asks every decoder to allow. */
};

static bool is_gzip(wnd_span data)
{
    return wnd_span_starts(data, "\x1f\x8b");
}

/* pzstd begins with a frame that is there to be skipped. */
static bool is_zstd(wnd_span data)
{
    return wnd_span_starts(data, "\x28\xB5\x2F\xFD") ||
           (data.length > 8 && (data.text[0] & 0xF0) == 0x50 &&
            wnd_span_starts(wnd_span_after(data, 1), "\x2A\x4D\x18"));
}

/* The signature is plain ASCII, so that of the first block, or of the end, is asked for too. */
static bool is_bzip2(wnd_span data)
{
    return data.length > 4 && wnd_span_starts(data, "BZh") &&
           (wnd_span_starts(wnd_span_after(data, 4), "1AY&SY") ||
            wnd_span_starts(wnd_span_after(data, 4), "\x17\x72\x45\x38\x50\x90"));
}

static bool is_lz4(wnd_span data)
{
    return wnd_span_starts(data, "\x04\x22\x4D\x18");
}

static bool is_xz(wnd_span data)
{
    return data.length > 5 && memcmp(data.text, "\xFD\x37zXZ", 6) == 0;
}

static bool is_zip(wnd_span data)
{
    return wnd_span_starts(data, "PK\x03\x04");
}

/* bgzip writes gzip members with the extra field "BC", and an empty one to mark the end. */
static bool is_bgzf_block(wnd_span member)
{
    enum {
        FLAGS_AT = 3,
        HAS_EXTRA = 4,
        EXTRA_AT = 12
    };
    return (member.text[FLAGS_AT] & HAS_EXTRA) && memcmp(member.text + EXTRA_AT, "BC\2", 4) == 0;
}

/* The trailer claims the size of the last member, modulo 2^32. It is only a first guess. */
static size_t likely_size(wnd_span data)
{
    uint32_t claimed = 0;
    if (data.length >= sizeof claimed)
        memcpy(&claimed, wnd_span_end(data) - sizeof claimed, sizeof claimed);
    const bool credible =
        claimed >= data.length && claimed / WND_GREATEST_GZIP_RATIO <= data.length;
    return credible ? claimed : data.length * WND_USUAL_RATIO;
}

static bool gunzip(wnd_job *job, wnd_unpacking *self)
{
    const wnd_span data = wnd_bytes_span(self->packed);
    const wnd_buffer *const out = &self->out.buffer;
    if (!wnd_make_room(self, likely_size(data)))
        return false;
    self->prefaulter = (wnd_prefaulter){.arrays = {out->text}, .bytes = out->capacity};
    wnd_start_prefault(job, &self->prefaulter);
    wnd_inflater inflater = wnd_libdeflate_inflater();
#ifdef WND_HAVE_ISAL
    wnd_prefer_isal(&inflater);
#endif
    bool end_marker_due = false;
    for (wnd_span rest = data; !wnd_is_padding(rest);) {
        const wnd_span member = rest;
        const size_t before = out->length;
        const bool done = inflater.inflate(&inflater, self, &rest);
        /* With several members, the size was only a guess. */
        wnd_stop_prefault(&self->prefaulter);
        if (!done)
            return false;
        end_marker_due = out->length > before && is_bgzf_block(member);
    }
    return !end_marker_due || wnd_refuse(job, 0,
                                         "the gzip data is cut short: its BGZF blocks lack their "
                                         "end marker; copy or download it again");
}

static bool stream_frames(wnd_job *job, ZSTD_DCtx *decoder, wnd_unpacking *self)
{
    /* The decoder allocates the window that a frame asks for, and outside the budget. */
    const unsigned affordable = wnd_bit_width(wnd_memory_left(job) / 2);
    const unsigned window = WND_MAX(WND_MIN(affordable, WIDEST_ZSTD_WINDOW), USUAL_ZSTD_WINDOW);
    ZSTD_DCtx_setParameter(decoder, ZSTD_d_windowLogMax, (int)window);
    ZSTD_inBuffer in = {self->packed->data, self->packed->size, 0};
    for (size_t frame_left = 1; in.pos < in.size || frame_left > 0;) {
        const size_t size = wnd_begin_step(self, in.pos);
        if (size == 0)
            return false;
        ZSTD_outBuffer room = {wnd_intake_end(&self->out), size, 0};
        frame_left = ZSTD_decompressStream(decoder, &room, &in);
        if (ZSTD_getErrorCode(frame_left) == ZSTD_error_memory_allocation)
            return wnd_no_memory_to_unpack(job);
        if (ZSTD_getErrorCode(frame_left) == ZSTD_error_frameParameter_windowTooLarge &&
            window < WIDEST_ZSTD_WINDOW && !wnd_afford(job, UINT64_C(2) << window))
            return false;
        if (ZSTD_isError(frame_left) ||
            (frame_left > 0 && in.pos == in.size && room.pos < room.size))
            return wnd_refuse_damaged(job, "zstd");
        wnd_intake_add(&self->out, room.pos);
    }
    return true;
}

static bool unzstd(wnd_job *job, wnd_unpacking *self)
{
    ZSTD_DCtx *decoder = ZSTD_createDCtx();
    if (!decoder)
        return wnd_no_memory_to_unpack(job);
    const bool done = stream_frames(job, decoder, self);
    ZSTD_freeDCtx(decoder);
    return done;
}

typedef struct compression {
    bool (*recognises)(wnd_span data);
    bool (*unpack)(wnd_job *job, wnd_unpacking *self);
} compression;

static const compression compressions[] = {
    {is_gzip, gunzip}, {is_zstd, unzstd},   {is_bzip2, wnd_bunzip2},
    {is_xz, wnd_unxz}, {is_lz4, wnd_unlz4}, {is_zip, wnd_unzip},
};

static const compression *compression_of(wnd_span data)
{
    for (size_t i = 0; i < WND_COUNT(compressions); i++)
        if (compressions[i].recognises(data))
            return &compressions[i];
    return NULL;
}

bool wnd_is_compressed(wnd_span data)
{
    return compression_of(data) != NULL;
}

bool wnd_decompress(wnd_job *job, const wnd_preview *preview, wnd_bytes *bytes)
{
    /* Browsers sometimes save a file compressed twice. */
    for (int depth = 0; depth < DEEPEST_WRAPPING; depth++) {
        const compression *const kind = compression_of(wnd_bytes_span(bytes));
        if (!kind)
            break;
        if (preview)
            preview->withdraw(preview->context);
        wnd_unpacking unpacking = {.packed = bytes, .out = {.job = job, .preview = preview}};
        if (!kind->unpack(job, &unpacking) || !wnd_job_ok(job) ||
            !wnd_bytes_adopt(job, bytes, &unpacking.out.buffer))
            return false;
    }
    return true;
}
