package files_test

import (
	"encoding/base64"
	"io/fs"
	"strings"
	"testing"

	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/files/filestest"
	"github.com/fc/fc/internal/must"
)

// storedVersion1 is a file as users' browsers hold it. It must never change.
const storedVersion1 = "ZmMgZmlsZSAxIDE3OTg2ODYwMDAwMDAwMDAwMDAgNQofiwgAAAAAAAIDy0jNyckHAIamEDYFAAAA"

func TestStoredFilesOfVersion1Open(t *testing.T) {
	value, err := base64.StdEncoding.DecodeString(storedVersion1)
	must.Do(t, err)
	fsys := files.Stored{Store: &filestest.Store{Values: map[string][]byte{"game/": {}, "game/a.txt": value}}}
	wantContent(t, fsys, "/game/a.txt", "hello")
	entries, err := fsys.ReadDir("/")
	if err != nil || len(entries) != 1 || entries[0].Name() != "game" || !entries[0].IsDir() {
		t.Errorf("the root has %v, with error %v", entries, err)
	}
	if info, err := fsys.Stat("game/a.txt"); err != nil || info.ModTime().Unix() != 1798686000 {
		t.Errorf("the file is %v, with error %v", info, err)
	}
}

func TestAStoredFileThatCannotBeReadSaysWhyAndStillExists(t *testing.T) {
	store := filestest.NewStore()
	fsys := files.Stored{Store: store}
	must.Do(t, fsys.WriteFile("a", []byte("hello"), 0o644))
	whole := string(store.Values["a"])
	faults := map[string]string{"fc file 2 anything": "newer console", strings.Replace(whole, "hello", "jello", 1): "damaged"}
	for length := range len(whole) {
		faults[whole[:length]] = "damaged"
	}
	for value, want := range faults {
		store.Values["a"] = []byte(value)
		if _, err := fs.ReadFile(fsys, "a"); err == nil || !strings.Contains(err.Error(), want) || !files.Exists(fsys, "a") {
			t.Errorf("%q gives the error %v, want %q", value, err, want)
		}
	}
}
