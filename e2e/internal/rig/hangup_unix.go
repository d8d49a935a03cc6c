//go:build unix

package rig

import (
	"os"
	"os/signal"
	"syscall"
)

// Under nohup, the programs under test would inherit an ignored SIGHUP. Catching
// the signal here gives them the default handling again.
func init() {
	if signal.Ignored(syscall.SIGHUP) {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
}
