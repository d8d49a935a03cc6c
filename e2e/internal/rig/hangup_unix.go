//go:build unix

package rig

import (
	"os"
	"os/signal"
	"syscall"
)

// Under nohup, the programs under test would inherit an ignored hang-up. One
// that is caught here is theirs to handle again.
func init() {
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
}
