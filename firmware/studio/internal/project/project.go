// Package project opens, saves and lists the carts of the studio, and keeps their
// drafts. It has no user interface, and reaches files only through a files.FS.
package project

import (
	"cmp"
	"path/filepath"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio/internal/drafts"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/cartname"
)

// Project is a cart that is open for editing. It alone knows the cart's name.
type Project struct {
	// Space is the cart's content, which the editors change.
	Space *work.Space

	library *Library
	draft   *drafts.Draft
	// A cart that has no file yet may be a copy of the bundled game bundledName,
	// or may have been created to be saved at plannedPath.
	bundledName, plannedPath string
}

// HasFile reports whether the cart was read from a file, or has been saved to one.
func (p *Project) HasFile() bool { return p.Space.Path() != "" }

// Modified reports whether the cart has unsaved changes.
func (p *Project) Modified() bool { return p.Space.Modified() }

// Path is where the cart is saved, or "" if the user must be asked. The file may not exist yet.
func (p *Project) Path() string { return cmp.Or(p.Space.Path(), p.plannedPath) }

// Name is what messages and the window's title call the cart.
func (p *Project) Name() string {
	switch {
	case p.bundledName != "":
		return "copy of " + p.bundledName
	case p.plannedPath != "":
		return filepath.Base(p.plannedPath)
	}
	return p.Space.Name()
}

// ListedName is the name of the cart's bundled game or file, as the launcher lists it.
func (p *Project) ListedName() string { return cmp.Or(p.bundledName, p.Space.Name()) }

// SuggestedName is the name, without an ending, to offer for saving or exporting the cart.
func (p *Project) SuggestedName() string { return cmp.Or(p.bundledName, cartname.Trim(p.Name())) }

// SavePath is like the library's, but "game" means game.p8 if that is this cart's file.
func (p *Project) SavePath(name string) (string, error) {
	path, err := p.library.SavePath(name)
	if err == nil && p.HasFile() && p.library.Path(name) == cartname.Trim(p.Path()) {
		path = p.Path()
	}
	return path, err
}

// SaveMode says what SaveAs does about an unrelated file at its path, or about
// changes by another program that it cannot merge.
type SaveMode bool

const (
	// NoOverwrite returns a *cart.ConflictError, and writes nothing.
	NoOverwrite SaveMode = false
	// Overwrite replaces them.
	Overwrite SaveMode = true
)

// SaveAs merges what other programs have saved, and then saves the cart to path,
// which is its file from then on.
func (p *Project) SaveAs(path string, mode SaveMode) error {
	// If the merge fails, Save reports the conflict.
	_, _ = p.Space.Refresh()
	if err := p.Space.Save(path, mode == Overwrite); err != nil {
		return err
	}
	p.bundledName, p.plannedPath = "", ""
	return nil
}

// TrySave saves the cart if it has a file that no other program has changed, and reports whether it did.
func (p *Project) TrySave() bool { return p.HasFile() && p.Space.Save(p.Path(), false) == nil }

// Revert replaces the cart's content with what its files hold now. That can be undone.
func (p *Project) Revert() error { return p.Space.Revert(p.library.cartOptions()) }

// SetLabel changes the cart's label. That can be undone.
func (p *Project) SetLabel(picture *gfx.Picture) {
	p.Space.Label = picture
	p.Space.Commit("")
}

// Folder stores files beside the cart or, if it has no path, in the current folder.
func (p *Project) Folder() console.Store {
	return folder{p.library.FS, filepath.Dir(cmp.Or(p.Path(), p.library.Path(p.Space.Name())))}
}

// SaveDraft writes the unsaved changes to the cart's draft, or deletes the draft if there are none.
func (p *Project) SaveDraft() error { return p.draft.Save(p.Space, p.Path()) }

// DeleteDraft deletes the cart's draft, if it has one.
func (p *Project) DeleteDraft() { p.draft.Delete() }

// UnlockDraft lets other consoles recover the cart's draft.
func (p *Project) UnlockDraft() { p.draft.Unlock() }
