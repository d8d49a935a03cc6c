//go:build unix

package studio_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

// childDir tells a copy of the test program to play the console, in that folder.
const childDir = "FC_TEST_CHILD"

var longCart = header + strings.Repeat("-- a line that takes up room\n", 4000)

// child is the command that runs the present test as the console.
func child(t *testing.T, h *home) *exec.Cmd {
	if testing.Short() {
		t.Skip("starts other processes")
	}
	cmd := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	cmd.Env = append(os.Environ(), childDir+"="+h.options.Dir, "TMPDIR="+t.TempDir())
	return cmd
}

// asChild is nil in the test's own process.
func asChild(t *testing.T) *user {
	h := newHome(t)
	h.options.Dir = os.Getenv(childDir)
	if h.options.Dir == "" {
		return nil
	}
	return h.edit("g")
}

func TestAKillDuringASaveLeavesTheOldFileOrTheNew(t *testing.T) {
	if u := asChild(t); u != nil {
		u.Type("x")
		for i := range 10000 {
			u.Press("ctrl-s", []string{"ctrl-z", "ctrl-y"}[i%2])
			fmt.Println("saved")
		}
		return
	}
	edited := strings.Replace(longCart, "--", "x--", 1)
	for round := range 20 {
		h := newHome(t, "g.cart", longCart)
		cmd := child(t, h)
		out, err := cmd.StdoutPipe()
		h.check(err)
		h.check(cmd.Start())
		if line, _ := bufio.NewReader(out).ReadString('\n'); line != "saved\n" {
			t.Errorf("the console said %q", line)
		}
		time.Sleep(time.Duration(round) * 700 * time.Microsecond)
		h.check(cmd.Process.Kill())
		_ = cmd.Wait() // killed
		if got := h.read("g.cart"); got != longCart && got != edited {
			t.Fatalf("the kill left %d bytes of %d", len(got), len(longCart))
		}
	}
}

func TestAFullDiskGivesAMessageAndKeepsTheWork(t *testing.T) {
	if u := asChild(t); u != nil {
		var original syscall.Rlimit
		u.check(syscall.Getrlimit(syscall.RLIMIT_FSIZE, &original))
		u.check(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1000, Max: original.Max}))
		u.Type("x")
		u.Press("ctrl-s")
		u.wantNotice("not saved: g.cart: file too large")
		u.wantFile("g.cart", longCart)
		u.check(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &original))
		u.Press("ctrl-s")
		return
	}
	h := newHome(t, "g.cart", longCart)
	if out, err := child(t, h).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	h.wantFile("g.cart", strings.Replace(longCart, "--", "x--", 1))
	if left, _ := os.ReadDir(h.options.Dir); len(left) != 1 {
		t.Errorf("the folder has %v", left)
	}
}

func TestTheLauncherPassesOverPipesAndDeadLinks(t *testing.T) {
	h := newHome(t, "real/g.cart", header)
	h.check(syscall.Mkfifo(h.path("pipe.cart"), 0o644))
	h.check(os.Symlink("nowhere", h.path("dead.cart")))
	h.check(os.Symlink("real/g.cart", h.path("live.cart")))
	u := h.launcher()
	u.Press("down")
	u.wantNotice("1/3  live.cart")
}
