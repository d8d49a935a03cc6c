//go:build unix

package main

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/internal/must"
)

// startChatter starts a headless run that records itself, and waits for its first line.
func startChatter(t *testing.T, frames string) (cmd *exec.Cmd, output io.ReadCloser, recorded func() int) {
	t.Helper()
	cmd = exec.Command("fcon", "--headless", "--frames", frames, "--record", "run.input", "game.lua")
	cmd.Dir = t.TempDir()
	must.Do(t, os.WriteFile(filepath.Join(cmd.Dir, "game.lua"), []byte(`function _update() for i=1,100 do printh("more than a pipe holds") end end`), 0o644))
	output, err := cmd.StdoutPipe()
	must.Do(t, err)
	must.Do(t, cmd.Start())
	_, err = bufio.NewReader(output).ReadString('\n')
	must.Do(t, err)
	return cmd, output, func() int {
		recording, err := replay.Load(filepath.Join(cmd.Dir, "run.input"))
		must.Do(t, err)
		return recording.Frames
	}
}

func TestAnInterruptedRunWritesItsFiles(t *testing.T) {
	for signal, want := range map[os.Signal]int{os.Interrupt: 130, syscall.SIGTERM: 143} {
		cmd, output, recorded := startChatter(t, "1000000000")
		must.Do(t, cmd.Process.Signal(signal))
		_, _ = io.Copy(io.Discard, output)
		err := cmd.Wait()
		if cmd.ProcessState.ExitCode() != want || recorded() == 0 {
			t.Errorf("after %v: %v and %d frames, want status %d and some", signal, err, recorded(), want)
		}
	}
}

func TestARunWithFilesToWriteOutlivesItsReader(t *testing.T) {
	cmd, output, recorded := startChatter(t, "200")
	must.Do(t, output.Close())
	must.Do(t, cmd.Wait())
	if recorded() != 200 {
		t.Errorf("%d frames were recorded, want 200", recorded())
	}
}
