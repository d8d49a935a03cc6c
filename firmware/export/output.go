package export

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/firmware/export/internal/pack"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/spell"
)

// output is what is to be written, and where.
type output struct {
	fsys   files.FS
	target *target
	path   string
	zipped bool
}

func chooseOutput(fsys files.FS, options Options, stem string) (*output, error) {
	out, err := inferOutput(fsys, options.Target, options.Output, stem)
	if err == nil && options.Editable && out.target != web {
		return nil, optionsErrorf("--editable makes a web page, and not a program for %s; name a .html or .zip", out.target.platform)
	}
	return out, err
}

// inferOutput works out the target and the path, either of which may imply the other.
func inferOutput(fsys files.FS, targetName, path, stem string) (*output, error) {
	names := []string{linux.name, windows.name, mac.name, web.name}
	chosen := findTarget(func(t *target) bool { return t.name == strings.ToLower(targetName) })
	if chosen == nil && targetName != "" {
		return nil, optionsErrorf("there is no target '%s': they are %s%s", targetName, strings.Join(names, ", "), spell.Hint(targetName, names))
	}
	ending := strings.ToLower(filepath.Ext(filepath.Clean(path)))
	implied := findTarget(func(t *target) bool { return slices.Contains(t.endings, ending) })
	// A Mac application is a folder too, but it is the export and not a place for it.
	intoFolder := implied != mac && namesFolder(fsys, path)
	if chosen == nil && (ending == ".zip" || intoFolder) {
		chosen = web
	}
	switch {
	case intoFolder:
		path = filepath.Join(path, stem+chosen.endings[0])
		// With no ending, a program would have the name of its project's folder.
		if chosen == linux && files.IsDir(fsys, path) {
			path += linux.endings[1]
		}
		return &output{fsys: fsys, target: chosen, path: path}, nil
	case ending == ".zip":
		return &output{fsys: fsys, target: chosen, path: path, zipped: true}, nil
	case cartname.Ending(path) != "":
		return nil, optionsErrorf("%s is a cart's name, and an export is not written over a cart; 'fcon convert' writes carts", path)
	case chosen == nil && implied == nil:
		return nil, optionsErrorf("the ending of %s names no target: use .html, .zip, .exe or .app, or add --target", path)
	case chosen == nil:
		chosen = implied
	case implied != nil && implied != chosen && ending != "":
		return nil, optionsErrorf("%s is a name for %s, not for %s", path, implied.platform, chosen.platform)
	case implied != chosen:
		path += chosen.endings[0]
	}
	return &output{fsys: fsys, target: chosen, path: filepath.Clean(path)}, nil
}

// namesFolder reports whether path is an existing folder, or is written as a folder.
func namesFolder(fsys files.FS, path string) bool {
	return path == "" || strings.HasSuffix(filepath.ToSlash(path), "/") || files.IsDir(fsys, path)
}

// checkOverwrite refuses an output that would replace one of the game's source
// files, a folder that holds one, or the console itself.
func (o *output) checkOverwrite(sources []string, executable string) error {
	for _, file := range sources {
		if !files.Exists(o.fsys, file) {
			continue
		}
		for path := files.Resolve(o.fsys, file); path != filepath.Dir(path); path = filepath.Dir(path) {
			if files.Same(o.fsys, o.path, path) {
				return optionsErrorf("writing %s would destroy %s, which is part of the game", o.path, file)
			}
		}
	}
	if files.Same(o.fsys, o.path, executable) {
		return optionsErrorf("%s is the console itself, and is not written over", o.path)
	}
	return nil
}

// write makes the export, whole or not at all, and returns its size.
func (o *output) write(g *game) (size int, err error) {
	contents, err := o.target.files(g)
	if err != nil {
		return 0, err
	}
	export := contents[0]
	if o.zipped {
		export.Mode = 0o644
		if export.Data, err = pack.Zip(nil, contents); err != nil {
			return 0, err
		}
	}
	if err := o.fsys.MkdirAll(filepath.Dir(o.path), 0o755); err != nil {
		return 0, err
	}
	if export.Mode.IsDir() {
		return writeApp(o.fsys, o.path, contents)
	}
	if err := o.fsys.WriteFile(o.path, export.Data, export.Mode); err != nil {
		return 0, err
	}
	// A file that is replaced keeps its old mode, but a program must be able to run.
	if export.Mode&0o100 != 0 {
		files.MakeExecutable(o.fsys, o.path)
	}
	return len(export.Data), nil
}
