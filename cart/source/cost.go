package source

import "time"

// Cost is the time that a profile found in one function and the built-ins that
// it used, without the cart's other functions that it called.
type Cost struct {
	Function string
	Pos      Pos
	Calls    int
	Time     time.Duration
	// Lines share out the time, the dearest first.
	Lines []LineCost
}

// LineCost is the time spent in the statements that start on one line.
type LineCost struct {
	Line
	Time time.Duration
}
