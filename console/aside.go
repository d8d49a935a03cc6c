package console

// InJob says that the code that is running was started by Do, and so cannot be suspended.
func (m *Machine) InJob() bool { return m.thread.inJob }

// Aside runs a tool's job, as Do does, but may also be called on the cart's side, in the middle
// of a frame. The job's work does not count towards that frame's fuel.
func (m *Machine) Aside(job func() error) (err error) {
	t := &m.thread
	if !t.cartRunning {
		return m.Do(func() error { return m.Aside(job) })
	}
	inJob := t.inJob
	m.World.Uncharged(func() { m.runJob(job) })
	err, t.jobError, t.inJob = t.jobError, nil, inJob
	return err
}
