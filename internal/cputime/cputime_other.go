//go:build !unix

package cputime

import "time"

var started = time.Now()

// Used makes do with the wall clock.
func Used() time.Duration { return time.Since(started) }
