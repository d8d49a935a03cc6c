package source

import "time"

// Cost is a function's self time in a profile. It includes the built-ins that the
// function called, but not the cart's other functions.
type Cost struct {
	Function string
	Pos      Pos
	Calls    int
	Time     time.Duration
	// Lines divide the time among the function's lines, the slowest first.
	Lines []LineCost
}

// LineCost is the time spent in the statements that start on one line.
type LineCost struct {
	Line
	Time time.Duration
}
