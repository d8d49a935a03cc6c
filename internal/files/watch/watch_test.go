package watch_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fc/fc/internal/files/watch"
)

// rig watches game/a.cart in a folder on disk, by a clock of its own.
type rig struct {
	*testing.T
	watcher *watch.Watcher
	now     time.Time
	// written is the time that written files get.
	written time.Time
}

func newRig(t *testing.T) *rig {
	t.Chdir(t.TempDir())
	r := &rig{T: t, watcher: watch.New(nil), now: time.Now(), written: time.Unix(1e9, 0)}
	r.write("game/a.cart", "old")
	r.watcher.Watch([]string{"game/a.cart", "game/lib/later.lua"})
	return r
}

func (r *rig) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

// write leaves the time as it was, as a file system with coarse times may.
func (r *rig) write(name, content string) {
	r.must(os.MkdirAll(filepath.Dir(name), 0o755))
	r.must(os.WriteFile(name, []byte(content), 0o644))
	r.must(os.Chtimes(name, r.written, r.written))
}

// saves counts the saves that are reported in some time.
func (r *rig) saves(within time.Duration) (count int) {
	for end := r.now.Add(within); r.now.Before(end); r.now = r.now.Add(10 * time.Millisecond) {
		if r.watcher.Saved(r.now) {
			count++
		}
	}
	return count
}

func TestWhichChangesCount(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*rig)
		want   int
	}{
		"none":                    {func(*rig) {}, 0},
		"a neighbour":             {func(r *rig) { r.write("game/other.lua", "new") }, 0},
		"a longer file":           {func(r *rig) { r.write("game/a.cart", "newer") }, 1},
		"the same size and time":  {func(r *rig) { r.write("game/a.cart", "new") }, 1},
		"a file in a new folder":  {func(r *rig) { r.write("game/lib/later.lua", "new") }, 1},
		"a file that stays empty": {func(r *rig) { r.write("game/a.cart", "") }, 1},
		"a file that stays away":  {func(r *rig) { r.must(os.Remove("game/a.cart")) }, 1},
		"a later time": {func(r *rig) {
			r.saves(time.Minute)
			r.written = r.written.Add(time.Millisecond)
			r.write("game/a.cart", "new")
		}, 1},
		"a folder that is replaced": {func(r *rig) {
			r.saves(time.Minute)
			r.must(os.Rename("game", "away"))
			r.write("game/a.cart", "new")
		}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			c.change(r)
			if got := r.saves(10 * time.Second); got != c.want {
				t.Errorf("%d saves, want %d", got, c.want)
			}
			r.write("game/a.cart", "the next version")
			if got := r.saves(10 * time.Second); got != 1 {
				t.Errorf("the next save counted %d times", got)
			}
		})
	}
}

func TestASlowSaveCountsOnce(t *testing.T) {
	for name, begin := range map[string]func(*rig){
		"emptied":    func(r *rig) { r.write("game/a.cart", "") },
		"moved away": func(r *rig) { r.must(os.Rename("game/a.cart", "game/a.cart~")) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			begin(r)
			early := r.saves(1500 * time.Millisecond)
			r.write("game/a.cart", "newer")
			if late := r.saves(10 * time.Second); early != 0 || late != 1 {
				t.Errorf("%d saves before the file was written and %d after", early, late)
			}
		})
	}
}
