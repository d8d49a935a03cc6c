package docs_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/fc/fc/"

// imports gives what each package's source imports, on any platform. Tests are left out.
func imports(t *testing.T) map[string][]string {
	t.Helper()
	found, tree := map[string][]string{}, os.DirFS("..")
	err := fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{".git", "testdata", "node_modules"}, entry.Name()):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		list := found[path.Dir(name)]
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			list = append(list, imported)
		}
		found[path.Dir(name)] = list
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// layerRow matches a row of the page's table of layers: a number, and a folder.
var layerRow = regexp.MustCompile("(?m)^\\| (\\d+) \\| `([^`]+)` \\|")

// layers gives the number of each folder in the table.
type layers map[string]int

// folderOf is the innermost folder of the table that holds the package, or "." if none does.
func (l layers) folderOf(pkg string) string {
	for ; pkg != "."; pkg = path.Dir(pkg) {
		if _, listed := l[pkg]; listed {
			break
		}
	}
	return pkg
}

func TestEachPackageImportsOnlyLowerLayers(t *testing.T) {
	table := layers{}
	for _, row := range layerRow.FindAllStringSubmatch(readPage(t, "architecture.md"), -1) {
		table[row[2]], _ = strconv.Atoi(row[1])
		if _, err := os.Stat("../" + row[2]); err != nil {
			t.Error(err)
		}
	}
	for pkg, list := range imports(t) {
		from := table.folderOf(pkg)
		if from == "." {
			t.Errorf("%s is in no layer", pkg)
		}
		for _, imported := range list {
			imported, ours := strings.CutPrefix(imported, module)
			to := table.folderOf(imported)
			if ours && to != from && table[to] >= table[from] {
				t.Errorf("%s, in layer %d, imports %s, in layer %d", pkg, table[from], imported, table[to])
			}
		}
	}
}

func TestCartsAndTheStudioReachFilesOnlyThroughTheInterface(t *testing.T) {
	for pkg, list := range imports(t) {
		for _, tree := range []string{"cart/", "firmware/studio/"} {
			if strings.HasPrefix(pkg+"/", tree) && slices.Contains(list, "os") {
				t.Errorf("%s imports os", pkg)
			}
		}
	}
}

func TestHostsKnowTheConsoleOnlyAsADevice(t *testing.T) {
	allowed := regexp.MustCompile(`^(console/device$|console/host/|internal/)`)
	for pkg, list := range imports(t) {
		for _, imported := range list {
			imported, ours := strings.CutPrefix(imported, module)
			if ours && strings.HasPrefix(pkg, "console/host/") && !allowed.MatchString(imported) {
				t.Errorf("%s imports %s", pkg, imported)
			}
		}
	}
}
