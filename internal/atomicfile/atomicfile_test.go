package atomicfile_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/internal/atomicfile"
	"github.com/fc/fc/internal/must"
)

func content(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must.Do(t, err)
	return string(data)
}

func TestKeepsModeAndLinks(t *testing.T) {
	dir := t.TempDir()
	file, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	must.Do(t, os.WriteFile(file, []byte("old"), 0o600))
	must.Do(t, os.Symlink(file, link))
	must.Do(t, atomicfile.Write(link, []byte("new"), 0o644))

	if got := content(t, file); got != "new" {
		t.Errorf("the link's target holds %q", got)
	}
	if info, _ := os.Stat(file); info.Mode().Perm() != 0o600 {
		t.Errorf("the mode became %v", info.Mode())
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestRefusals(t *testing.T) {
	dir := t.TempDir()
	readOnly := filepath.Join(dir, "locked")
	must.Do(t, os.WriteFile(readOnly, []byte("old"), 0o444))
	for path, cause := range map[string]string{
		readOnly:                          "read-only",
		dir:                               "folder",
		filepath.Join(dir, "none", "new"): "no such file",
	} {
		err := atomicfile.Write(path, []byte("new"), 0o644)
		if err == nil || !strings.Contains(err.Error(), path+": ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want the name %s and %q", err, path, cause)
		}
	}
	if got := content(t, readOnly); got != "old" {
		t.Errorf("the read-only file holds %q", got)
	}
}

func TestADanglingLinkGetsItsFile(t *testing.T) {
	t.Chdir(t.TempDir())
	must.Do(t, os.MkdirAll("real/deep", 0o755))
	for link, target := range map[string]string{"linked": "real/deep", "first": "linked/second", "real/deep/second": "../file", "loop": "loop"} {
		must.Do(t, os.Symlink(target, link))
	}
	must.Do(t, atomicfile.Write("first", []byte("new"), 0o644))
	if got := content(t, "real/file"); got != "new" {
		t.Errorf("the link's target holds %q", got)
	}
	if err := atomicfile.Write("loop", nil, 0o644); err == nil {
		t.Error("a loop of links was replaced")
	}
}
