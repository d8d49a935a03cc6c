//go:build cgo && !darwin

package sdl

import "runtime"

// go-sdl2's init locks the main goroutine to the first thread, which only macOS
// needs. Locked, each hand-off to a cart's goroutine is a switch of threads, and
// headless runs would pay for that too. Run locks whichever thread it is on.
func init() { runtime.UnlockOSThread() }
