package studio

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
)

// downloads is a console.Store for captures, which it downloads. It remembers only their
// names, so that each gets a new number.
type downloads struct {
	send  func(name string, data []byte)
	names []string
}

func (d *downloads) Load(name string) ([]byte, error) {
	if slices.Contains(d.names, name) {
		return nil, nil
	}
	return nil, fs.ErrNotExist
}

func (d *downloads) Save(name string, data []byte) error {
	d.names = append(d.names, name)
	d.send(name, data)
	return nil
}

// download hands over the open cart with its unsaved changes, even if it has errors.
func (w *webPage) download() {
	name, content, err := w.packCart()
	if err != nil {
		w.leaveGameForDialog()
		w.router.showError(fmt.Errorf("not downloaded: %w", shortError(err)))
		return
	}
	w.downloaded = w.now()
	delete(w.unstored, w.project.Path())
	w.downloadFile(name, content)
}

func (w *webPage) downloadFile(name string, content []byte) {
	w.host.Download(name, content)
	w.router.showMessage("downloaded " + name)
}

// packCart gives the cart's own file or, if it includes others, an archive of them all.
func (w *webPage) packCart() (name string, content []byte, err error) {
	contents, err := w.project.Space.Contents()
	if err != nil {
		// The edits have outgrown a format of PICO-8's, but a .cart has room for them.
		content, err = w.encodeFlattened()
		return w.project.SuggestedName() + cartname.Cart, content, err
	}
	stem, paths := w.project.SuggestedName(), slices.Sorted(maps.Keys(contents))
	if len(paths) == 1 {
		return stem + cartname.Ending(paths[0]), contents[paths[0]], nil
	}
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, path := range paths {
		inside, _ := files.Within(w.library.FS, filepath.Dir(w.project.Path()), path)
		file, err := archive.CreateHeader(&zip.FileHeader{Name: stem + "/" + filepath.ToSlash(inside), Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return "", nil, err
		}
		if _, err := file.Write(contents[path]); err != nil {
			return "", nil, err
		}
	}
	err = archive.Close()
	return stem + ".zip", packed.Bytes(), err
}

// losesSaves reports whether this is a page whose saves will not outlast it.
func (w *webPage) losesSaves() bool { return w != nil && !w.host.Persistent() }

// warnOfLoss follows such a save.
func (w *webPage) warnOfLoss(next func()) {
	w.unstored[w.project.Path()] = true
	download := func() {
		w.download()
		next()
	}
	w.ui.Ask("This browser lets the page store nothing, so "+w.project.Name()+" is saved only until you leave it.",
		ui.Choice{Text: "Download the cart", Do: download}, ui.Choice{Text: "Not now", Do: next})
}

func (w *webPage) offerDownload(why string) {
	w.ui.Ask(why, ui.Choice{Text: "Download the cart", Do: w.download}, ui.Choice{Text: "Not now", Key: "esc"})
}
