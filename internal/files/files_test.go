package files_test

import (
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"testing"

	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/files/filestest"
	"github.com/fc/fc/internal/must"
)

func wantError(t *testing.T, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Errorf("got error %v, want %v", err, want)
	}
}

func wantContent(t *testing.T, fsys fs.FS, name, want string) {
	t.Helper()
	if got, err := files.ReadRegular(fsys, name, 100); err != nil || string(got) != want {
		t.Errorf("%s: got %q and error %v, want %q", name, got, err, want)
	}
}

// onEach runs a test on each kind of file system, each of which starts with game/a.txt and secret.txt.
func onEach(t *testing.T, test func(*testing.T, files.FS)) {
	for name, fsys := range map[string]files.FS{"disk": files.Disk{}, "memory": &files.Memory{}, "stored": files.Stored{Store: filestest.NewStore()}} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			must.Do(t, fsys.MkdirAll("game", 0o755))
			must.Do(t, fsys.WriteFile("game/a.txt", []byte("hello"), 0o644))
			must.Do(t, fsys.WriteFile("secret.txt", []byte("secret"), 0o644))
			test(t, fsys)
		})
	}
}

func TestWriteListAndRemove(t *testing.T) {
	onEach(t, func(t *testing.T, fsys files.FS) {
		absolute, err := fsys.Abs("game/../game/a.txt")
		must.Do(t, err)
		must.Do(t, fsys.WriteFile(absolute, []byte("new"), 0o644))
		wantContent(t, fsys, "./game/a.txt", "new")

		must.Do(t, fsys.MkdirAll("game/b/c", 0o755))
		entries, err := fsys.ReadDir("game")
		must.Do(t, err)
		if len(entries) != 2 || entries[0].Name() != "a.txt" || entries[1].Name() != "b" || !entries[1].IsDir() {
			t.Errorf("game holds %v", entries)
		}

		must.Do(t, fsys.Remove("game/b/c"))
		must.Do(t, fsys.Remove("game/a.txt"))
		got := []bool{files.IsDir(fsys, "game/b"), files.IsDir(fsys, "secret.txt"), files.Exists(fsys, "game/a.txt"), files.Exists(fsys, "")}
		if !slices.Equal(got, []bool{true, false, false, false}) {
			t.Errorf("got %v", got)
		}
	})
}

func TestRefusalsChangeNothing(t *testing.T) {
	onEach(t, func(t *testing.T, fsys files.FS) {
		wantError(t, fsys.WriteFile("missing/a.txt", nil, 0o644), fs.ErrNotExist)
		wantError(t, fsys.Remove("missing"), fs.ErrNotExist)
		_, listErr := fsys.ReadDir("game/a.txt")
		for what, err := range map[string]error{
			"writing over a folder":  fsys.WriteFile("game", nil, 0o644),
			"writing under a file":   fsys.WriteFile("game/a.txt/b", nil, 0o644),
			"a folder under a file":  fsys.MkdirAll("game/a.txt/b", 0o755),
			"removing a full folder": fsys.Remove("game"),
			"listing a file":         listErr,
		} {
			if err == nil {
				t.Errorf("%s was allowed", what)
			}
		}
		wantContent(t, fsys, "game/a.txt", "hello")
	})
}

func TestReadIsBounded(t *testing.T) {
	onEach(t, func(t *testing.T, fsys files.FS) {
		for _, c := range []struct {
			name  string
			limit int64
			want  error
		}{{"game/a.txt", 5, nil}, {"game/a.txt", 4, files.ErrTooLarge}, {"game", 1 << 20, files.ErrIsDir}, {"none", 5, fs.ErrNotExist}} {
			_, err := files.Read(fsys, c.name, c.limit)
			wantError(t, err, c.want)
		}
	})
}

func TestConfine(t *testing.T) {
	onEach(t, func(t *testing.T, fsys files.FS) {
		folder := files.Confine(fsys, "game")
		wantContent(t, folder, "a.txt", "hello")
		if entries, err := fs.ReadDir(folder, "."); err != nil || len(entries) != 1 {
			t.Errorf("the folder lists as %v, with error %v", entries, err)
		}
		absolute, err := fsys.Abs("secret.txt")
		must.Do(t, err)
		for name, want := range map[string]error{"../secret.txt": files.ErrOutside, filepath.ToSlash(absolute): files.ErrOutside, "secret.txt": fs.ErrNotExist} {
			_, err := files.Read(folder, name, 100)
			wantError(t, err, want)
		}
	})
}

func TestALockHasOneHolder(t *testing.T) {
	onEach(t, func(t *testing.T, fsys files.FS) {
		for range 2 {
			unlock, err := files.TryLock(fsys, "game/lock")
			must.Do(t, err)
			_, err = files.TryLock(fsys, "game/lock")
			wantError(t, err, files.ErrLocked)
			unlock()
		}
		if files.Exists(fsys, "game/lock") {
			t.Error("the lock left a file")
		}
	})
}
