package console

// InJob says that the code that is running was started by Do, and so cannot be suspended.
func (m *Machine) InJob() bool { return m.thread.inJob }

// Aside is Do for either side, and for the middle of a frame, which is not charged for the job's work.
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
