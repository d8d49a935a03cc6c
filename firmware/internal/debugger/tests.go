package debugger

// testState is for going backwards in a cart's test. A test has no history, but is the same at each
// run. So the run is abandoned, a second one searches, and a third stops at the find.
type testState struct {
	// abandoned lets the rest of the run go by without a stop.
	abandoned bool
	// search is for the next run.
	search *search
	// depth is the most calls that the test's own code has had under way.
	depth int
}

// RunTest runs a test, as often as going backwards needs, and gives its error. The debugger
// must have Options.Wait. Each run has to make it Follow the test's runner, and to pass a
// failure to Fail while the game is still open.
func (d *Debugger) RunTest(run func() error) error {
	d.tests, d.edits = testState{}, nil
	for {
		err := run()
		switch t := &d.tests; {
		case d.detached:
			return err
		case t.abandoned:
			d.search, t.abandoned = t.search, false
		case d.search != nil:
			d.goal, _ = d.search.result()
			d.search = nil
		default:
			d.goal.at = nil
			return err
		}
	}
}

// Fail stops at the error with which a test has failed.
func (d *Debugger) Fail(err error) {
	if d.game == d.runner.Game() && d.machine != nil && d.mayStop() && d.search == nil {
		d.halt(d.crashFor(err))
	}
}
