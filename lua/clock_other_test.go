//go:build !unix

package lua_test

import "time"

var started = time.Now()

// processorTime makes do with the wall clock.
func processorTime() time.Duration { return time.Since(started) }
