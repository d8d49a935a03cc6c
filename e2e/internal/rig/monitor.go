package rig

import (
	"strings"
	"sync"
	"testing"
)

// monitor holds a running program's output, and waits for what a test expects of it.
type monitor struct {
	Stdout, Stderr Log

	t      testing.TB
	name   string
	exited <-chan struct{}
}

// Exited reports whether the program has ended.
func (m *monitor) Exited() bool {
	select {
	case <-m.exited:
		return true
	default:
		return false
	}
}

// Await waits until done is true. The test fails if the program ends first.
func (m *monitor) Await(what string, done func() bool) {
	m.t.Helper()
	if !m.await(done) {
		m.fail(what)
	}
}

func (m *monitor) await(done func() bool) (happened bool) {
	Eventually(func() bool {
		exited := m.Exited()
		happened = done()
		return happened || exited
	})
	return happened
}

func (m *monitor) fail(what string) {
	m.t.Helper()
	m.t.Fatalf("gave up waiting for %s\n%s (ended: %v)\nstdout:\n%s\nstderr:\n%s", what, m.name, m.Exited(), &m.Stdout, &m.Stderr)
}

// Expect waits for each text on standard output, after those already expected.
func (m *monitor) Expect(texts ...string) {
	m.t.Helper()
	for _, text := range texts {
		m.Await("the output "+text, func() bool { return m.Stdout.Skip(text) })
	}
}

// Log collects text that another goroutine writes.
type Log struct {
	mutex sync.Mutex
	text  strings.Builder
	read  int
}

func (l *Log) Write(data []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.Write(data)
}

func (l *Log) String() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.String()
}

// Skip moves past the next occurrence of text, and reports whether there is one yet.
func (l *Log) Skip(text string) bool {
	at := strings.Index(l.String()[l.read:], text)
	if at >= 0 {
		l.read += at + len(text)
	}
	return at >= 0
}
