package saves_test

import (
	"errors"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/saves"
)

func TestStores(t *testing.T) {
	for name, store := range map[string]console.Store{"folder": saves.Folder(t.TempDir()).Sub("not/yet"), "memory": saves.Memory{}} {
		if _, err := store.Load("a"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: a name never saved gives %v", name, err)
		}
		err := errors.Join(store.Save("a", []byte("first")), store.Save("a", []byte("2nd")))
		if data, _ := store.Load("a"); err != nil || string(data) != "2nd" {
			t.Errorf("%s: got %q, %v", name, data, err)
		}
	}
}

func TestNothingIsSavedOutsideTheFolder(t *testing.T) {
	outer := t.TempDir()
	for _, name := range []string{"../escaped", filepath.Join(outer, "escaped")} {
		if err := saves.Folder(outer).Sub("saves").Save(name, nil); err == nil {
			t.Errorf("%s was saved", name)
		}
	}
}

func TestDataFolder(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("XDG_DATA_HOME", dir)
	if got, want := string(saves.Data()), filepath.Join(dir, "fcon"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNoHomeMeansNoSavesRatherThanTheCurrentFolder(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, "")
	}
	t.Chdir(t.TempDir())
	if err := saves.Data().Sub("saves").Save("a", nil); err == nil {
		t.Error("it was saved somewhere")
	}
}
