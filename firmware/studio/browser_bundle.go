package studio

import (
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"github.com/fc/fc/firmware/export/bundle"
	"github.com/fc/fc/firmware/studio/internal/project"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
)

// openBundle opens the page's own game. Each export of a game gets a folder of its own, so
// that the same page finds the user's edits again, and a newer one is not hidden behind them.
func (w *webPage) openBundle(zipped []byte) error {
	game, contents, err := bundle.Carts(zipped)
	if err != nil {
		return err
	}
	stem, fsys := cartname.Trim(game), w.library.FS
	// An empty file of this name marks the export's folder. It is written last.
	marker := markerOf(game, contents)
	dir, earlier := w.library.Path(stem), ""
	for n := 2; files.Exists(fsys, dir) && !hasAll(fsys, dir, marker, game); n++ {
		dir, earlier = w.library.Path(fmt.Sprintf("%s-%d", stem, n)), dir
	}
	isNew := !files.Exists(fsys, dir)
	if isNew {
		err = writeAll(fsys, dir, contents)
	}
	if isNew && err == nil {
		err = fsys.WriteFile(filepath.Join(dir, marker), nil, 0o644)
	}
	var p *project.Project
	if err == nil {
		w.library.Dir = dir
		p, err = w.library.Open(filepath.Join(dir, game))
	} else {
		// The storage is full, but the game can still be played and edited as a copy.
		_ = removeAll(fsys, dir)
		p, err = w.library.OpenBundled(project.Bundled{Name: stem, Content: contents[game]})
	}
	w.showLauncher()
	if err != nil {
		w.router.showError(err)
		return nil
	}
	w.setProject(p)
	w.router.showEditors()
	// The drafts of all carts are offered, since an unnamed one has no other way back. The game would hide the question.
	if drafts := w.library.Drafts(""); len(drafts) > 0 {
		w.offerFirstDraft(drafts)
		return nil
	}
	w.play()
	if isNew && earlier != "" && w.router.inGame {
		w.runner.bench.Notify("your earlier copy is in " + filepath.Base(earlier) + "/")
	}
	return nil
}

// markerOf depends on the carts alone, so that the same game in a newer console finds its edits.
func markerOf(game string, contents map[string][]byte) string {
	return fmt.Sprintf(".export-%.8x", sha256.Sum256(fmt.Appendf(nil, "%q %q", game, contents)))
}

func hasAll(fsys files.FS, dir string, names ...string) bool {
	for _, name := range names {
		if !files.Exists(fsys, filepath.Join(dir, name)) {
			return false
		}
	}
	return true
}
