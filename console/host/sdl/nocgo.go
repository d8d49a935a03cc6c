//go:build !cgo

package sdl

import "github.com/fc/fc/console/device"

// Run fails, since SDL needs cgo.
func Run(device.App, Options) error {
	return noWindow("this program was built without cgo")
}

// Alert does nothing, since SDL needs cgo.
func Alert(_, _ string) {}
