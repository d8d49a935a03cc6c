package cart_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/must"
)

const (
	header   = "fc cart 1\n"
	p8Header = "pico-8 cartridge // http://www.pico-8.com\nversion 41\n"
	wav      = "RIFF\x00\x00\x00\x00WAVE"
)

// contents is the text of files, by path.
type contents map[string]string

// inTempDir makes the files in a new folder, and goes there, so that messages have short paths.
func inTempDir(t *testing.T, all contents) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, content := range all {
		write(t, path, content)
	}
}

func write(t *testing.T, path, content string) {
	t.Helper()
	must.Do(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must.Do(t, os.WriteFile(path, []byte(content), 0o644))
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must.Do(t, err)
	return string(data)
}

func parse(t testing.TB, name, content string) *cart.Cart {
	t.Helper()
	c, err := cart.Parse(name, []byte(content))
	must.Do(t, err)
	return c
}

func load(t *testing.T, path string) *cart.Cart {
	t.Helper()
	c, err := cart.Load(path, cart.Options{})
	must.Do(t, err)
	return c
}

func encode(t testing.TB, c *cart.Cart, format cart.Format) string {
	t.Helper()
	data, err := c.Encode(format, nil)
	must.Do(t, err)
	return string(data)
}

func frozen(t testing.TB) string { return read(t, "testdata/format1.cart") }

// wantError checks that err is one line, which starts as given.
func wantError(t *testing.T, err error, start string) {
	t.Helper()
	if err == nil || !strings.HasPrefix(filepath.ToSlash(err.Error()), start) || strings.Contains(err.Error(), "\n") {
		t.Errorf("got error: %v\nwant one line that starts: %s", err, start)
	}
}

func equal[T any](t *testing.T, got, want T, options ...cmp.Option) {
	t.Helper()
	if diff := cmp.Diff(want, got, options...); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

var withoutPlaces = cmp.Options{cmpopts.IgnoreTypes(source.Pos{}, map[string]source.Pos{}), cmpopts.EquateEmpty()}

// sameGame compares all that makes a difference in play.
func sameGame(t *testing.T, got, want *cart.Cart) {
	t.Helper()
	words := func(text source.Text) string { return strings.Join(strings.Fields(text.String()), " ") }
	equal(t, got.Meta, want.Meta)
	equal(t, words(got.Lua), words(want.Lua))
	equal(t, words(got.Script), words(want.Script))
	equal(t, got.Objects, want.Objects, withoutPlaces)
	equal(t, got.Samples, want.Samples, withoutPlaces)
	sameData(t, got, want)
}

func sameData(t *testing.T, got, want *cart.Cart) {
	t.Helper()
	if !slices.Equal(got.Sprites, want.Sprites) || !reflect.DeepEqual(got.Maps, want.Maps) {
		t.Error("the further sprites or the maps differ")
	}
	equal(t, got.AnimatedTiles, want.AnimatedTiles)
	equal(t, got.Palette, want.Palette)
	if got.ROM != want.ROM {
		t.Error("the ROM differs")
	}
	if (got.Label == nil) != (want.Label == nil) || got.Label != nil && *got.Label != *want.Label {
		t.Error("the label differs")
	}
}
