package studio

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/upload"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
)

// receive stores the files of a drop or a pick, and then opens or imports the chief among them.
func (w *webPage) receive(contents map[string][]byte, err error) {
	if len(contents) == 0 && err == nil {
		return
	}
	// A cart that is dropped on the launcher or on a game is played at once.
	next := ui.Choose(w.router.editing() && !w.router.inGame, w.router.showEditors, w.play)
	w.leaveGameForDialog()
	w.ui.Redraw()
	var u *upload.Upload
	if err == nil {
		u, err = upload.New(contents)
	}
	switch {
	case err != nil:
		w.router.showError(err)
	case u.Kind == upload.Cart:
		w.receiveCart(u, next)
	case u.Kind == upload.Picture && !w.replacesFiles(u):
		w.receivePicture(u)
	case w.project.HasFile():
		w.receiveAssets(u)
	default:
		w.router.showEditors()
		w.askFileName(func() { w.receiveAssets(u) })
		w.ui.Say("%s is kept beside the cart, so save that first", filepath.Base(u.Chief[0]))
	}
}

// replacesFiles reports whether the upload has new versions of files that the open cart includes.
func (w *webPage) replacesFiles(u *upload.Upload) bool {
	included, _ := w.project.Space.Contents()
	return slices.ContainsFunc(slices.Collect(maps.Keys(included)), func(path string) bool { return filepath.Base(path) == filepath.Base(u.Chief[0]) })
}

func (w *webPage) receivePicture(u *upload.Upload) {
	if len(u.Chief) > 1 {
		w.router.showError(errors.New("the sprite editor takes one picture at a time; bring a map's pictures with the map"))
		return
	}
	w.importPicture(u.Chief[0], u.Files[u.Chief[0]], nil)
}

// receiveCart gives a cart that comes with other files a folder of its own.
func (w *webPage) receiveCart(u *upload.Upload, next func()) {
	chief, dir := u.Chief[0], w.library.Path(".")
	if len(u.Files) > 1 {
		dir = w.library.Path(cartname.Stem(chief))
	}
	open := func(dir, name string) { w.load(filepath.Join(dir, name), next) }
	keepBoth := ui.Choice{Text: "Keep both", Do: func() {
		if len(u.Files) > 1 {
			free := w.library.FreePath(dir, "")
			w.store(free, u.Files, func() { open(free, chief) })
			return
		}
		name := filepath.Base(w.library.FreePath(filepath.Join(dir, cartname.Trim(chief)), chief[len(cartname.Trim(chief)):]))
		w.store(dir, map[string][]byte{name: u.Files[chief]}, func() { open(dir, name) })
	}}
	// A damaged cart is not stored, and so replaces nothing.
	if err := u.CheckCart(); err != nil {
		w.router.showError(err)
		return
	}
	w.askToStore(dir, u.Files, func() { open(dir, chief) }, keepBoth)
}

// receiveAssets puts maps, sounds and their parts beside the open cart.
func (w *webPage) receiveAssets(u *upload.Upload) {
	dir := filepath.Dir(w.project.Path())
	included, _ := w.project.Space.Contents()
	u.Follow(dir, slices.Sorted(maps.Keys(included)))
	w.askToStore(dir, u.Files, func() {
		w.router.showEditors()
		w.router.showError(w.mergeExternalChanges())
		for _, name := range u.Chief {
			switch path := filepath.Join(dir, name); {
			case included[path] != nil:
			case cartname.Ending(name) == cartname.Lua:
				w.ui.Say("stored %s; #include it in the code", name)
			default:
				w.openFile(path)
			}
		}
	})
}

// askToStore is store, but first asks if that would replace a file with a different one.
func (w *webPage) askToStore(dir string, contents map[string][]byte, next func(), choices ...ui.Choice) {
	var differing []string
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		stored, err := fs.ReadFile(w.library.FS, filepath.Join(dir, name))
		if !errors.Is(err, fs.ErrNotExist) && !bytes.Equal(stored, contents[name]) {
			differing = append(differing, name)
		}
	}
	store := func() { w.store(dir, contents, next) }
	if len(differing) == 0 {
		store()
		return
	}
	w.ui.Ask("This browser has another version of "+strings.Join(differing, ", ")+".",
		append(choices, ui.Choice{Text: "Write over it", Do: store}, ui.Choice{Text: "Cancel", Key: "esc"})...)
}

func (w *webPage) store(dir string, contents map[string][]byte, next func()) {
	if err := writeAll(w.library.FS, dir, contents); err != nil {
		w.router.showError(fmt.Errorf("%s. at the prompt, files and delete make room", shortError(err)))
		return
	}
	next()
}

// writeAll writes files under dir. If one fails, it puts back what was there.
func writeAll(fsys files.FS, dir string, contents map[string][]byte) (err error) {
	before := map[string][]byte{}
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		path := filepath.Join(dir, name)
		old, _ := fs.ReadFile(fsys, path)
		if err = cmp.Or(fsys.MkdirAll(filepath.Dir(path), 0o755), fsys.WriteFile(path, contents[name], 0o644)); err != nil {
			break
		}
		before[path] = old
	}
	if err == nil {
		return nil
	}
	// All go first, so that there is room for the old ones.
	for path := range before {
		_ = fsys.Remove(path)
	}
	for path, old := range before {
		if old != nil {
			err = errors.Join(err, fsys.WriteFile(path, old, 0o644))
		}
	}
	return err
}
