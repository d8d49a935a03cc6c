package play

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/internal/atomicfile"
)

// outputs are the files that the flags ask to have written.
func (f *Flags) outputs() []string {
	return slices.DeleteFunc([]string{f.Screenshot, f.Gif, f.Wav, f.Record}, func(path string) bool { return path == "" })
}

// checkOutputs is called before the run, so that an hour's play is not lost to a
// file that cannot be written.
func (f *Flags) checkOutputs(c *cart.Cart) error {
	var earlier []string
	for _, path := range f.outputs() {
		if err := atomicfile.Check(path); err != nil {
			return err
		}
		info, err := os.Stat(path)
		switch {
		case err == nil && !info.Mode().IsRegular():
		case c != nil && cli.SameFile(path, c.Files...):
			return cli.Usagef("%s is part of the cart, and is not written over", path)
		case err == nil && cart.FormatOf(path) != "":
			return cli.Usagef("%s is a cart, and is not written over", path)
		case cli.SameFile(path, f.Input):
			return cli.Usagef("%s is the input file, and is not written over", path)
		case slices.ContainsFunc(earlier, func(other string) bool { return sameDestination(path, other) }):
			return cli.Usagef("two flags would both write %s", path)
		}
		earlier = append(earlier, path)
	}
	return nil
}

// sameDestination says whether two paths name one file, which need not exist yet.
func sameDestination(a, b string) bool {
	return cli.SameFile(a, b) || filepath.Base(a) == filepath.Base(b) && cli.SameFile(filepath.Dir(a), filepath.Dir(b))
}
