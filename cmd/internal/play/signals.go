package play

import (
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"

	"github.com/fc/fc/cmd/internal/cli"
)

// interruption lets a headless run finish its frame and write its files when
// it is told to end. A second signal ends the process at once.
type interruption struct {
	signals chan os.Signal
	caught  atomic.Int32
}

func watchForInterruption() *interruption {
	i := &interruption{signals: make(chan os.Signal, 1)}
	signal.Notify(i.signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		if caught, ok := (<-i.signals).(syscall.Signal); ok {
			signal.Stop(i.signals)
			i.caught.Store(int32(caught))
		}
	}()
	return i
}

// err is nil until a signal has come.
func (i *interruption) err() error {
	if caught := i.caught.Load(); caught != 0 {
		return cli.Interrupted(caught)
	}
	return nil
}

func (i *interruption) close() {
	signal.Stop(i.signals)
	close(i.signals)
}
