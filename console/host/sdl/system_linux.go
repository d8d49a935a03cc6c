//go:build cgo && static

package sdl

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>

#define SYSTEM_SDL "libSDL2-2.0.so.0"

// SDL complains if it is sent to a library that is missing or older than itself, so look for a function that came in 2.0.12.
static const char *systemSDL(void) {
	void *library = dlopen(SYSTEM_SDL, RTLD_NOW | RTLD_LOCAL);
	return library && dlsym(library, "SDL_GameControllerTypeForIndex") ? SYSTEM_SDL : "";
}
*/
import "C"

import (
	"os"
	"sync"

	"github.com/veandco/go-sdl2/sdl"
)

// preferSystemSDL has the SDL that is linked in hand over to the system's, which knows PulseAudio,
// PipeWire and newer pads. SDL does that at its first call, if SDL_DYNAMIC_API names a library.
// The user's own value stands, and an empty one keeps the SDL that is linked in.
var preferSystemSDL = sync.OnceFunc(func() {
	const variable = "SDL_DYNAMIC_API"
	library, set := os.LookupEnv(variable)
	if !set {
		library = C.GoString(C.systemSDL())
	}
	if library != "" && os.Setenv(variable, library) == nil {
		sdl.GetVersion(new(sdl.Version))
	}
	_ = os.Unsetenv(variable)
})
