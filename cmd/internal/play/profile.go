package play

import (
	"strings"
	"time"

	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/firmware/profile"
)

const (
	maxProfiledFunctions = 20
	maxProfiledLines     = 3
)

// printProfile writes the table of --profile to standard error.
func printProfile(env *cli.Env, functions []profile.Function, times *frameTimes) {
	perFrame := func(d time.Duration) float64 { return d.Seconds() * 1000 / float64(max(times.frames, 1)) }
	share := func(d time.Duration) float64 { return 100 * float64(d) / float64(max(times.total, 1)) }

	env.Notef("%d frames of %.3f ms; a function's time leaves out the functions that it calls", times.frames, perFrame(times.total))
	env.Notef("%6s %9s %9s  %s", "share", "ms/frame", "calls", "function")
	for _, f := range functions[:min(len(functions), maxProfiledFunctions)] {
		env.Notef("%5.1f%% %9.3f %9d  %s (%s, %s:%d)", share(f.Time), perFrame(f.Time), f.Calls, f.Function, f.Language, f.Pos.File, f.Pos.Line)
		for _, line := range f.Lines[:min(len(f.Lines), maxProfiledLines)] {
			if share(line.Time) >= 1 {
				env.Notef("%6s %9.3f %9s    %d: %.60s", "", perFrame(line.Time), "", line.Number, strings.TrimSpace(line.Text))
			}
		}
	}
	rest := times.total
	for _, f := range functions {
		rest = max(rest-f.Time, 0)
	}
	env.Notef("%5.1f%% %9.3f %9s  the console: objects, sound and display", share(rest), perFrame(rest), "")
}
