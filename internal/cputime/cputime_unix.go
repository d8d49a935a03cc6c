//go:build unix

package cputime

import (
	"syscall"
	"time"
)

// Used is the time so far. As with lua5.2's os.clock, all threads count, and waiting does not.
func Used() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it cannot fail for this process
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
