package sdl

import "golang.org/x/sys/windows"

// Windows stretches, and so blurs, a program that does not ask for real pixels.
// SDL has a hint for that only since 2.24, and exports link an older one.
func init() {
	if aware := windows.NewLazySystemDLL("user32.dll").NewProc("SetProcessDPIAware"); aware.Find() == nil {
		_, _, _ = aware.Call()
	}
}
