//go:build unix

package play

import (
	"os"
	"os/signal"
	"syscall"
)

// OutliveClosedPipes makes writing to a closed pipe fail, where it would end the process.
func OutliveClosedPipes() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }
