// Package collector sets Go's garbage collector up for a program that plays carts.
package collector

import (
	"os"
	"runtime/debug"
)

// Tune makes the collector run less often, since a cart makes much garbage and keeps
// little. It also sets a memory limit that holds the largest cart well under a
// gigabyte. GOGC and GOMEMLIMIT override both.
func Tune() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(300)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(640 << 20)
	}
}
