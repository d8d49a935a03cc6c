package export

import (
	"path/filepath"
	"testing"

	"github.com/fc/fc/internal/files"
)

func TestWherePlayersAreLookedFor(t *testing.T) {
	fsys, err := files.NewMemory(map[string]string{
		"/src/scripts/build-players":             "",
		"/usr/local/lib/fcon/players/web/player": "",
		"/usr/local/unpacked/players/web/player": "",
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ variable, dir, players, checkout string }{
		{"", "/src/bin", "/src/bin/players", "/src"},
		{"", "/src", "/src/bin/players", "/src"},
		{"", "/src/other", "/src/other/players", ""},
		{"", "/usr/local/bin", "/usr/local/lib/fcon/players", ""},
		{"", "/usr/local/unpacked", "/usr/local/unpacked/players", ""},
		{"", "/bin", "/bin/players", ""},
		{"/mine", "/src/bin", "/mine", ""},
	} {
		t.Setenv("FCON_PLAYERS", c.variable)
		players, checkout := playersFolder(fsys, filepath.FromSlash(c.dir), "/gone")
		if filepath.ToSlash(players) != c.players || filepath.ToSlash(checkout) != c.checkout {
			t.Errorf("%+v: the players are in %q, and the checkout is %q", c, players, checkout)
		}
	}
	t.Setenv("FCON_PLAYERS", "")
	for dir, want := range map[string]string{"/tmp/go-build1/exe": "/src", "/usr/local/bin": "", "/usr/local/unpacked": ""} {
		if _, checkout := playersFolder(fsys, filepath.FromSlash(dir), "/src"); checkout != want {
			t.Errorf("a console in %s that was built from /src has the checkout %q", dir, checkout)
		}
	}
}

func TestTheConsoleKnowsItsSource(t *testing.T) {
	if folder := sourceFolder("/tmp/go-build1/b001/exe/fc"); !files.Exists(files.Disk{}, filepath.Join(folder, buildScript)) {
		t.Errorf("%q is no checkout", folder)
	}
}
