//go:build cgo && !linux

package sdl

// quietly calls start. Only Linux's drivers print when they find no device.
func quietly(start func() error) error { return start() }
