// Package collector sets Go's garbage collector up for a program that plays carts.
package collector

import (
	"os"
	"runtime/debug"
)

// Tune has the collector run less often, since a cart makes much garbage and keeps
// little, yet hold the largest cart well under a gigabyte. GOGC and GOMEMLIMIT still win.
func Tune() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(300)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(640 << 20)
	}
}
