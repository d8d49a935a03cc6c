// Package bundle is what fcon export hands to a player: the flattened cart, the
// carts that it loads, and the licence notices.
//
// A program or page carries these files as a zip archive, whose checksums show
// any damage. A Mac application has them loose among its resources.
package bundle

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
)

// Notices is the name of the file of licence notices.
const Notices = "NOTICES.txt"

const shelfFolder = "carts"

// File is one file of a bundle or of an archive. Its name has forward slashes.
type File struct {
	Name string
	Mode fs.FileMode
	Data []byte
}

// Files lays out a game. Name is its cart's, without folder or ending, and the
// Name of each of the others is its place as seen from that cart.
func Files(name string, game *cart.Cart, others []*cart.Cart, notices []byte) ([]File, error) {
	data, err := game.Encode(cart.FormatFC, nil)
	if err != nil {
		return nil, err
	}
	files := []File{{name + string(cart.FormatFC), 0o644, data}, {Notices, 0o644, notices}}
	for _, other := range others {
		// Each keeps its name, since the code loads it by that. Under any name but
		// a .rom's, a cart's format goes by its first line.
		format := cart.FormatFC
		if cart.FormatOf(other.Name) == cart.FormatP8ROM {
			format = cart.FormatP8
		}
		if data, err = other.Encode(format, nil); err != nil {
			return nil, err
		}
		files = append(files, File{path.Join(shelfFolder, other.Name), 0o644, data})
	}
	return files, nil
}

// Zip returns prefix followed by an archive of the files. The same files give the same bytes.
func Zip(prefix []byte, files []File) ([]byte, error) {
	var out bytes.Buffer
	out.Write(prefix)
	archive := zip.NewWriter(&out)
	archive.SetOffset(int64(len(prefix)))
	for _, file := range files {
		header := &zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
		header.SetMode(file.Mode)
		w, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(file.Data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// Game is a bundle, read back.
type Game struct {
	Cart    *cart.Cart
	Shelf   console.Shelf
	Notices string
}

// Unzip reads the bundle that ends a file. Its Shelf goes on reading from that file.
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
	notices, err := fs.ReadFile(files, Notices)
	if err != nil {
		return nil, damaged(err)
	}
	shelf, err := fs.Sub(files, shelfFolder)
	return &Game{Cart: c, Shelf: firmware.ShelfFS(shelf), Notices: string(notices)}, err
}

func damaged(cause error) error {
	return fmt.Errorf("this game's cart is missing or damaged (%v); download or export it again", cause)
}
