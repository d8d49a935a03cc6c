// Package bundle reads what an export carries beside its player: the flattened
// cart, the carts that it loads, and the licence notices. It is apart from
// package export so that a player does not link the exporter.
//
// A program or page carries these files as a zip archive, whose checksums show
// any damage. A Mac application has them as plain files among its resources.
package bundle

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/export/internal/pack"
	"github.com/fc/fc/firmware/saves"
)

// Game is the content of a bundle.
type Game struct {
	Cart    *cart.Cart
	Shelf   console.Shelf
	Notices string
}

// Saves gives the game its own part of a store that other games use too. A game is known by
// its title and author, so that its saves outlast a new version at a new address. One
// without a title, whose file is most likely called "game", is known by its address too.
func (g *Game) Saves(shared console.Store, address string) console.Store {
	if g.Cart.Meta.Title != strings.TrimSuffix(g.Cart.Name, string(cart.FormatFC)) {
		address = ""
	}
	return saves.ForGame(shared, g.Cart.Meta.Title, g.Cart.Meta.Author, address)
}

// Unzip reads the bundle at the end of a file. The file must stay open while the Shelf is in use.
func Unzip(file io.ReaderAt, size int64) (*Game, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, damaged(errors.New("it was cut short, or never added by 'fcon export'"))
	}
	return Open(archive)
}

// Open reads a bundle's files.
func Open(files fs.FS) (*Game, error) {
	names, _ := fs.Glob(files, "*"+string(cart.FormatFC))
	if len(names) != 1 {
		return nil, damaged(fmt.Errorf("there are %d .cart files where one should be", len(names)))
	}
	c, err := cart.LoadFS(files, names[0])
	if err != nil {
		return nil, damaged(err)
	}
	if c.Meta.Title == "" {
		c.Meta.Title = strings.TrimSuffix(names[0], string(cart.FormatFC))
	}
	notices, err := fs.ReadFile(files, pack.Notices)
	if err != nil {
		return nil, damaged(err)
	}
	shelf, err := fs.Sub(files, pack.CartsFolder)
	return &Game{Cart: c, Shelf: firmware.ShelfFS(shelf), Notices: string(notices)}, err
}

// Carts gives the file name of the game in a zipped bundle, and the text of it and of
// each cart that it loads, by its path from the game's folder.
func Carts(zipped []byte) (game string, contents map[string][]byte, err error) {
	archive, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		return "", nil, damaged(err)
	}
	contents = map[string][]byte{}
	for _, file := range archive.File {
		if file.Name == pack.Notices {
			continue
		}
		name, loaded := strings.CutPrefix(file.Name, pack.CartsFolder+"/")
		if !loaded {
			game = name
		}
		if contents[name], err = fs.ReadFile(archive, file.Name); err != nil {
			return "", nil, damaged(err)
		}
	}
	return game, contents, nil
}

func damaged(cause error) error {
	return fmt.Errorf("this game's cart is missing or damaged (%v); download or export it again", cause)
}
