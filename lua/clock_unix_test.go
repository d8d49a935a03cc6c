//go:build unix

package lua_test

import (
	"syscall"
	"time"
)

// processorTime counts as lua5.2's os.clock does: all threads, and no waiting.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it cannot fail for this process
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
