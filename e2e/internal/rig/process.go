package rig

import (
	"os"
	"os/exec"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// Process is a program that runs beside a test, and ends with it.
type Process struct {
	Stdout, Stderr Log

	t      testing.TB
	cmd    *exec.Cmd
	exited chan struct{}
}

// Start runs cmd in the background.
func Start(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{t: t, cmd: cmd, exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &p.Stdout, &p.Stderr, time.Second
	Check(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // ExpectExit looks at the outcome
		close(p.exited)
	}()
	t.Cleanup(p.stop)
	return p
}

func (p *Process) stop() {
	p.Signal(syscall.SIGTERM)
	select {
	case <-p.exited:
	case <-time.After(5 * time.Second):
		p.Signal(os.Kill)
		<-p.exited
	}
}

// Signal sends a signal, unless the program has ended.
func (p *Process) Signal(signal os.Signal) {
	_ = p.cmd.Process.Signal(signal)
}

// Exited reports whether the program has ended.
func (p *Process) Exited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// Wait waits for the program to end, however long that takes.
func (p *Process) Wait() { <-p.exited }

// Await waits until done is true. The test fails if the program ends first.
func (p *Process) Await(what string, done func() bool) {
	p.t.Helper()
	if !p.await(done) {
		p.fail(what)
	}
}

func (p *Process) await(done func() bool) (happened bool) {
	Eventually(func() bool {
		exited := p.Exited()
		happened = done()
		return happened || exited
	})
	return happened
}

func (p *Process) fail(what string) {
	p.t.Helper()
	p.t.Fatalf("waited in vain for %s\n%s (ended: %v)\nstdout:\n%s\nstderr:\n%s", what, p.cmd, p.Exited(), &p.Stdout, &p.Stderr)
}

// Expect waits for each text on standard output, after those already expected.
func (p *Process) Expect(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.Await("the output "+text, func() bool { return p.Stdout.Skip(text) })
	}
}

// ExpectExit waits for the program to end with the given code.
func (p *Process) ExpectExit(code int) {
	p.t.Helper()
	p.Await("the program's end", p.Exited)
	if got := p.cmd.ProcessState.ExitCode(); got != code {
		p.t.Fatalf("%s: exit code %d, want %d\n%s", p.cmd, got, code, &p.Stderr)
	}
}

// Log gathers text from another goroutine.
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

// Skip moves past the next place that has text, and reports whether there is one yet.
func (l *Log) Skip(text string) bool {
	at := strings.Index(l.String()[l.read:], text)
	if at >= 0 {
		l.read += at + len(text)
	}
	return at >= 0
}
