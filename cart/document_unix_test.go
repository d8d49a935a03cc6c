//go:build unix

package cart_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/must"
)

const saverVariable = "FC_TEST_SAVER"

func bigCart(letter string) string {
	return header + "__lua__\nx='" + strings.Repeat(letter, 1<<19) + "'\n"
}

// startSaver runs the present test again in another process, which finds the variable set.
func startSaver(t *testing.T, path string) *exec.Cmd {
	saver := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	saver.Env = append(os.Environ(), saverVariable+"="+path)
	return saver
}

func saveLetter(t *testing.T, doc *cart.Document, letter string) error {
	text := doc.Texts()[0]
	text.Text = strings.TrimPrefix(bigCart(letter), header+"__lua__\n")
	must.Do(t, doc.SetText(text))
	return doc.Save(false)
}

func TestAKillLeavesTheOldFileOrTheNew(t *testing.T) {
	if path := os.Getenv(saverVariable); path != "" {
		doc := open(t, path)
		for i := range 1000 {
			must.Do(t, saveLetter(t, doc, "ab"[i%2:][:1]))
			fmt.Println("saved")
		}
		return
	}
	path := filepath.Join(t.TempDir(), "a.cart")
	write(t, path, bigCart("a"))
	whole := func() {
		if got := read(t, path); got != bigCart("a") && got != bigCart("b") {
			t.Fatalf("the file is neither the old nor the new: it has %d bytes", len(got))
		}
	}
	for round := range 6 {
		saver := startSaver(t, path)
		out, err := saver.StdoutPipe()
		must.Do(t, err)
		must.Do(t, saver.Start())
		t.Cleanup(func() { _ = saver.Process.Kill() })
		line, _ := bufio.NewReader(out).ReadString('\n')
		equal(t, line, "saved\n")
		// What can be read at any moment is what a kill at that moment would leave.
		for start := time.Now(); time.Since(start) < time.Duration(round)*11*time.Millisecond; {
			whole()
		}
		must.Do(t, saver.Process.Kill())
		_ = saver.Wait()
		whole()
	}
}

func TestAFullDiskKeepsTheFileAndTheWork(t *testing.T) {
	path := os.Getenv(saverVariable)
	if path == "" {
		// The limit that stands in for a full disk holds for a whole process.
		path = filepath.Join(t.TempDir(), "a.cart")
		write(t, path, bigCart("a"))
		if out, err := startSaver(t, path).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		equal(t, read(t, path) == bigCart("b"), true)
		return
	}
	var room syscall.Rlimit
	must.Do(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &room))
	must.Do(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1000, Max: room.Max}))
	doc := open(t, path)
	wantError(t, saveLetter(t, doc, "b"), "cannot write "+path+": ")
	equal(t, read(t, path) == bigCart("a"), true)
	left, err := os.ReadDir(filepath.Dir(path))
	must.Do(t, err)
	equal(t, len(left), 1)

	must.Do(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &room))
	must.Do(t, doc.Save(false))
}

func TestSavingKeepsLinksAndPermissions(t *testing.T) {
	inTempDir(t, contents{"real/a.cart": header + "__lua__\nx=1\n#include b.lua\n", "real/b.lua": ""})
	must.Do(t, os.Chmod("real/a.cart", 0o600))
	must.Do(t, os.Symlink("real/a.cart", "link.cart"))
	doc := open(t, "link.cart")
	replace(t, doc, "x=1", "x=2")
	must.Do(t, doc.Save(false))
	equal(t, load(t, "real/a.cart").Lua.String(), "x=2\n")
	info, err := os.Stat("real/a.cart")
	must.Do(t, err)
	equal(t, info.Mode(), 0o600)
}

func TestIncludingAPipeDoesNotWait(t *testing.T) {
	inTempDir(t, contents{"a.cart": header + "__lua__\n#include pipe\n"})
	must.Do(t, syscall.Mkfifo("pipe", 0o600))
	_, err := cart.Load("a.cart", cart.Options{})
	wantError(t, err, "a.cart:3: cannot include pipe: it is not an ordinary file")
}
