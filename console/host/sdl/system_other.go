//go:build cgo && !(linux && static)

package sdl

// preferSystemSDL has nothing to choose: the program uses the system's SDL already, or the system has none.
func preferSystemSDL() {}
