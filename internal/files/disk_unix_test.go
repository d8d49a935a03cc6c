//go:build unix

package files_test

import (
	"io/fs"
	"os"
	"syscall"
	"testing"

	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/must"
)

func TestLinksAndPipesInAConfinedFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Do(t, os.Mkdir("game", 0o755))
	must.Do(t, os.WriteFile("game/a.txt", []byte("hello"), 0o644))
	must.Do(t, os.WriteFile("secret.txt", nil, 0o644))
	must.Do(t, os.Symlink("a.txt", "game/inside"))
	must.Do(t, os.Symlink("../secret.txt", "game/outside"))
	must.Do(t, syscall.Mkfifo("game/pipe", 0o644))

	folder := files.Confine(files.Disk{}, "game")
	wantContent(t, folder, "inside", "hello")
	for name, want := range map[string]error{"outside": files.ErrOutside, "pipe": files.ErrNotRegular, "escapes from parent": fs.ErrNotExist} {
		_, err := files.ReadRegular(folder, name, 100)
		wantError(t, err, want)
	}
	if link, target := files.Resolve(files.Disk{}, "game/inside"), files.Resolve(files.Disk{}, "game/a.txt"); link != target {
		t.Errorf("the link resolves to %s, and its target to %s", link, target)
	}
}

func TestAFileWithNoEndIsTooLarge(t *testing.T) {
	_, err := files.Read(files.Disk{}, "/dev/zero", 1<<20)
	if want := "read /dev/zero: the file is too large: the limit is 1 MiB"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
