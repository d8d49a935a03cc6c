//go:build cgo

package sdl

/*
#include <stdio.h>

// Only glibc lets a program assign to stderr. The null stream is never closed,
// since a library may have kept the pointer.
static void setMuted(int muted) {
#ifdef __GLIBC__
	static FILE *original, *null;
	if (!null) {
		original = stderr;
		null = fopen("/dev/null", "we");
	}
	stderr = muted && null ? null : original;
#endif
}
*/
import "C"

// quietly calls start with C's stderr stream muted. ALSA and Wayland print a
// screenful there when they find no device, which we report in one line. The file
// descriptor is left alone, so nothing that Go code writes meanwhile is lost.
func quietly(start func() error) error {
	C.setMuted(1)
	defer C.setMuted(0)
	return start()
}
