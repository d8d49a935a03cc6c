//go:build unix

package play

import (
	"os"
	"os/signal"
	"syscall"
)

// outliveClosedPipes makes writing to a closed pipe fail, where it would end the process.
func outliveClosedPipes() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }
