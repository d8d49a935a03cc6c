// Package carttest runs the test_ functions of a cart, each on a fresh machine.
package carttest

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/runner"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/textfile"
)

const (
	maxLines    = 1_000_000
	maxFileSize = 64 << 20
)

// Suite is a cart with its tests.
type Suite struct {
	// Update stores the pictures that tests compare with, and Stored is called with each that changed.
	Update bool
	Stored func(path string)
	// Debugger, if set, follows each Run.
	Debugger Debugger

	cart   *cart.Cart
	config console.Config
	// stem is the path of the test file without ".lua", and so of the folder of pictures.
	stem string
	code source.Text
	// compared has the pictures that a test has already used, which a later one may not replace.
	compared map[string]bool
}

// Debugger follows a test. It is given all that the test prints.
type Debugger interface {
	io.Writer
	// Follow is called before the test's game starts, and Fail with the test's error before that game is closed.
	Follow(*runner.Runner)
	Fail(error)
}

// Open finds the tests of a cart that was read from disk: for game.cart, its
// own and those of game_test.lua.
func Open(c *cart.Cart, config console.Config) (*Suite, error) {
	path := c.Files[0]
	s := &Suite{cart: c, config: config, stem: cartname.Trim(path) + "_test", Stored: func(string) {}, compared: map[string]bool{}}
	data, err := s.read(filepath.Base(s.File()))
	if err == nil {
		err = textfile.CheckLines(data, maxLines)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, source.FileError(s.File(), err)
	}
	s.code = source.NewText(s.File(), textfile.Clean(data))
	return s, nil
}

// File is where the tests that are not in the cart would be.
func (s *Suite) File() string { return s.stem + ".lua" }

// Code is the text of that file.
func (s *Suite) Code() source.Text { return s.code }

// inFolder is for changing files in the cart's folder. No name or link leads out of the root that use is given.
func (s *Suite) inFolder(use func(*os.Root) error) error {
	root, err := os.OpenRoot(filepath.Dir(s.stem))
	if err != nil {
		return err
	}
	return errors.Join(use(root), root.Close())
}

// read reads a file in the cart's folder, and refuses one that a name or a link puts outside it.
func (s *Suite) read(name string) ([]byte, error) {
	data, err := files.ReadRegular(files.Confine(files.Disk{}, filepath.Dir(s.stem)), name, maxFileSize)
	if errors.Is(err, files.ErrOutside) {
		return nil, errors.New("it is outside the cart's folder")
	}
	return data, err
}

// Names lists the tests. It has to start the cart to find them.
func (s *Suite) Names() ([]string, error) {
	r := &run{suite: s}
	defer r.close()
	if err := r.start(); err != nil {
		return nil, err
	}
	return r.runner.Game().Lua().Tests(), nil
}

// Run runs one test, and gives the end of what it printed and the reason for its failure.
func (s *Suite) Run(name string) (printed string, err error) {
	r := &run{suite: s, debugger: s.Debugger}
	err = r.test(name)
	if r.wanted != nil {
		// A recording has its own seed and first frame, so the machine must start again.
		r = &run{suite: s, debugger: s.Debugger, input: r.wanted}
		err = r.test(name)
	}
	return string(r.printed), err
}

// input is a file that a test replays.
type input struct {
	name      string
	recording *replay.Recording
}
