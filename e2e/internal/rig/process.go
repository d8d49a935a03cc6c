package rig

import (
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// Process is a program that runs beside a test, and ends with it.
type Process struct {
	monitor
	cmd *exec.Cmd
}

// Start runs cmd in the background.
func Start(t testing.TB, cmd *exec.Cmd) *Process {
	t.Helper()
	exited := make(chan struct{})
	p := &Process{monitor: monitor{t: t, name: cmd.String(), exited: exited}, cmd: cmd}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = &p.Stdout, &p.Stderr, time.Second
	Check(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // ExpectExit looks at the outcome
		close(exited)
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

// Wait waits for the program to end, however long that takes.
func (p *Process) Wait() { <-p.exited }

// ExpectExit waits for the program to end with the given code.
func (p *Process) ExpectExit(code int) {
	p.t.Helper()
	p.Await("the program's end", p.Exited)
	if got := p.cmd.ProcessState.ExitCode(); got != code {
		p.t.Fatalf("%s: exit code %d, want %d\n%s", p.cmd, got, code, &p.Stderr)
	}
}
