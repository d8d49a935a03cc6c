package watch_test

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/files/watch"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWhichChangesCount(t *testing.T) {
	for _, c := range []struct {
		written       string
		anyFile, want bool
	}{
		{"game/a.cart", false, true},
		{"game/other.lua", false, false},
		{"game/other.lua", true, true},
		{"elsewhere/a.cart", true, false},
	} {
		fsys, err := files.NewMemory(map[string]string{"game/a.cart": "", "elsewhere/a.cart": ""})
		must(t, err)
		w, err := watch.New(fsys)
		must(t, err)
		must(t, w.Watch([]string{"game/a.cart"}, c.anyFile))
		must(t, fsys.WriteFile(c.written, nil, 0o644))
		start := time.Now()
		got := [3]bool{w.Saved(start), w.Saved(start.Add(time.Second)), w.Saved(start.Add(2 * time.Second))}
		if got != [3]bool{false, c.want, false} {
			t.Errorf("%+v: at once, later and again gave %v", c, got)
		}
		w.Close()
	}
}

func TestASaveOnDiskIsSeen(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.cart")
	w, err := watch.New(nil)
	must(t, err)
	defer w.Close()
	must(t, w.Watch([]string{path}, false))
	must(t, files.Disk{}.WriteFile(path, nil, 0o644))
	for deadline := time.Now().Add(time.Minute); !w.Saved(time.Now()); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the save was not seen")
		}
	}
}
