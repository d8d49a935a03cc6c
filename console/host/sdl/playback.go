//go:build cgo

package sdl

/*
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
	uint8_t bytes[1 << 14];
	int start, end;
} playback;

// SDL's audio thread calls this. It is C so that it never waits for Go's collector.
void fcFillAudio(void *data, uint8_t *out, int length) {
	playback *p = data;
	int ready = p->end - p->start < length ? p->end - p->start : length;
	memcpy(out, p->bytes + p->start, ready);
	memset(out + ready, 0, length - ready);
	p->start += ready;
}
*/
import "C"

import (
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

const sampleSize = 2

// playback holds the samples that the device has yet to play. SDL's own queue will not do, since
// each frame replaces the queue's end, and under sdl2-compat clearing it resets the resampler, with a click.
// The device must be locked during waiting and replace.
type playback struct{ c *C.playback }

func newPlayback() playback { return playback{(*C.playback)(C.calloc(1, C.sizeof_playback))} }

func (p playback) free() { C.free(unsafe.Pointer(p.c)) }

// attach makes a device that is opened with format play from p.
func (p playback) attach(format *sdl.AudioSpec) {
	format.Callback, format.UserData = sdl.AudioCallback(C.fcFillAudio), unsafe.Pointer(p.c)
}

func (p playback) waiting() int { return int(p.c.end-p.c.start) / sampleSize }

func (p playback) replace(samples []int16) {
	room := unsafe.Slice((*int16)(unsafe.Pointer(&p.c.bytes)), len(p.c.bytes)/sampleSize)
	p.c.start, p.c.end = 0, C.int(copy(room, samples)*sampleSize)
}
