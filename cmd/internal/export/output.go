package export

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cmd/internal/bundle"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/internal/atomicfile"
	"github.com/fc/fc/internal/spell"
)

// output is what is to be written, and where.
type output struct {
	target *target
	path   string
	zipped bool
}

// chooseOutput settles the target and the path from as much of each as was given.
func chooseOutput(targetName, path, stem string) (*output, error) {
	names := []string{linux.name, windows.name, mac.name, web.name}
	chosen := findTarget(func(t *target) bool { return t.name == strings.ToLower(targetName) })
	if chosen == nil && targetName != "" {
		return nil, cli.Usagef("there is no target '%s': they are %s%s", targetName, strings.Join(names, ", "), spell.Hint(targetName, names))
	}
	ending := strings.ToLower(filepath.Ext(filepath.Clean(path)))
	implied := findTarget(func(t *target) bool { return slices.Contains(t.endings, ending) })
	if chosen == nil && (ending == ".zip" || implied != mac && isFolder(path)) {
		chosen = web
	}
	switch {
	case implied != mac && isFolder(path):
		return &output{target: chosen, path: filepath.Join(path, stem+chosen.endings[0])}, nil
	case ending == ".zip":
		return &output{target: chosen, path: path, zipped: true}, nil
	case cart.FormatOf(path) != "":
		return nil, cli.Usagef("%s is a cart's name, and an export is not written over a cart; 'fcon convert' writes carts", path)
	case chosen == nil && implied == nil:
		return nil, cli.Usagef("the ending of %s names no target: use .html, .zip, .exe or .app, or add --target", path)
	case chosen == nil:
		chosen = implied
	case implied != nil && implied != chosen && ending != "":
		return nil, cli.Usagef("%s is a name for %s, not for %s", path, implied.platform, chosen.platform)
	case implied != chosen:
		path += chosen.endings[0]
	}
	return &output{target: chosen, path: filepath.Clean(path)}, nil
}

func isFolder(path string) bool {
	if path == "" || os.IsPathSeparator(path[len(path)-1]) {
		return true
	}
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// spare refuses an output that is, or holds, one of the files or the console itself.
func (o *output) spare(files []string) error {
	for _, file := range files {
		place, _ := filepath.EvalSymlinks(file)
		for place, _ = filepath.Abs(place); place != filepath.Dir(place); place = filepath.Dir(place) {
			if cli.SameFile(o.path, place) {
				return cli.Usagef("writing %s would destroy %s, which is part of the game", o.path, file)
			}
		}
	}
	if console, err := os.Executable(); err == nil && cli.SameFile(o.path, console) {
		return cli.Usagef("%s is the console itself, and is not written over", o.path)
	}
	return nil
}

// write makes the export, whole or not at all, and returns its size.
func (o *output) write(g *game) (size int, err error) {
	files, err := o.target.lay(g)
	if err != nil {
		return 0, err
	}
	export := files[0]
	if o.zipped {
		export.Mode = 0o644
		if export.Data, err = bundle.Zip(nil, files); err != nil {
			return 0, err
		}
	}
	if err := os.MkdirAll(filepath.Dir(o.path), 0o755); err != nil {
		return 0, err
	}
	if export.Mode.IsDir() {
		return writeApp(o.path, files)
	}
	if err := atomicfile.Write(o.path, export.Data, export.Mode); err != nil {
		return 0, err
	}
	// A file that is replaced keeps its mode, but a program must be able to run.
	if info, err := os.Stat(o.path); err == nil && export.Mode&0o100 != 0 && info.Mode().IsRegular() {
		_ = os.Chmod(o.path, info.Mode()|info.Mode()&0o444>>2) // not every file system has modes
	}
	return len(export.Data), nil
}

// writeApp builds the folder beside its place, and then swaps it in.
func writeApp(path string, files []bundle.File) (size int, err error) {
	_, err = os.Lstat(path)
	replacing := !errors.Is(err, fs.ErrNotExist)
	if list, _ := os.ReadFile(filepath.Join(path, "Contents", "Info.plist")); replacing && !bytes.Contains(list, []byte(identifierPrefix)) {
		return 0, fmt.Errorf("cannot write %s: it is there already, and is not an earlier export", path)
	}
	work, err := os.MkdirTemp(filepath.Dir(path), ".fcon-*.tmp")
	if err != nil {
		return 0, fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	defer func() { _ = os.RemoveAll(work) }()
	for _, file := range files[1:] {
		place := filepath.Join(work, file.Name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(place), 0o755), atomicfile.Write(place, file.Data, file.Mode)); err != nil {
			return 0, err
		}
		size += len(file.Data)
	}
	old := filepath.Join(work, "old")
	if replacing {
		if err := os.Rename(path, old); err != nil {
			return 0, err
		}
	}
	if err = os.Rename(filepath.Join(work, files[0].Name), path); err != nil && replacing {
		err = errors.Join(err, os.Rename(old, path))
	}
	return size, err
}
