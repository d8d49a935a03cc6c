//go:build unix

package atomicfile_test

import (
	"io/fs"
	"os"
	"syscall"
	"testing"

	"github.com/fc/fc/internal/atomicfile"
	"github.com/fc/fc/internal/must"
)

func TestTheUmaskAppliesOnlyToNewFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Do(t, os.WriteFile("old", nil, 0o600))
	must.Do(t, os.Chmod("old", 0o664))
	defer syscall.Umask(syscall.Umask(0o077))
	for name, want := range map[string]fs.FileMode{"old": 0o664, "new": 0o600} {
		must.Do(t, atomicfile.Write(name, nil, 0o644))
		if info, _ := os.Stat(name); info.Mode().Perm() != want {
			t.Errorf("the %s file has the mode %v, want %v", name, info.Mode(), want)
		}
	}
}
