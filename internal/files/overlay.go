package files

import (
	"io/fs"
	"path/filepath"
)

// Overlay is a file system in which an editor's unsaved texts stand in for the
// files of their names. Folders, links and writing are those of the one beneath.
type Overlay struct {
	FS
	texts Memory
}

var _ LinkFS = (*Overlay)(nil)

// Put gives a file an unsaved text. The file need not exist.
func (o *Overlay) Put(path, text string) error {
	path = Resolve(o.FS, path)
	if err := o.texts.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return o.texts.WriteFile(path, []byte(text), 0o644)
}

// Drop forgets a file's unsaved text, if it has one.
func (o *Overlay) Drop(path string) { _ = o.texts.Remove(Resolve(o.FS, path)) }

// unsaved gives the name of a file's unsaved text.
func (o *Overlay) unsaved(path string) (string, bool) {
	path = Resolve(o.FS, path)
	info, err := o.texts.Stat(path)
	return path, err == nil && !info.IsDir()
}

// Open implements FS.
func (o *Overlay) Open(path string) (fs.File, error) {
	if name, ok := o.unsaved(path); ok {
		return o.texts.Open(name)
	}
	return o.FS.Open(path)
}

// Stat implements FS.
func (o *Overlay) Stat(path string) (fs.FileInfo, error) {
	if name, ok := o.unsaved(path); ok {
		return o.texts.Stat(name)
	}
	return o.FS.Stat(path)
}

// Lstat implements LinkFS.
func (o *Overlay) Lstat(path string) (fs.FileInfo, error) { return Lstat(o.FS, path) }

// EvalSymlinks implements LinkFS.
func (o *Overlay) EvalSymlinks(path string) (string, error) { return EvalSymlinks(o.FS, path) }

// Confine implements LinkFS.
func (o *Overlay) Confine(dir string) fs.FS { return overlayFolder{o, dir} }

type overlayFolder struct {
	overlay *Overlay
	dir     string
}

// find gives the file system that has a name, and the name there.
func (f overlayFolder) find(name string) (fs.FS, string) {
	o := f.overlay
	if path, ok := o.unsaved(filepath.Join(f.dir, name)); ok {
		if _, inside := Within(o.FS, Resolve(o.FS, f.dir), path); inside {
			return &o.texts, path
		}
	}
	return Confine(o.FS, f.dir), name
}

func (f overlayFolder) Open(name string) (fs.File, error) {
	fsys, name := f.find(name)
	return fsys.Open(name)
}

func (f overlayFolder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.find(name)) }
