// Package pack writes the bundle that package bundle reads, and zip archives.
package pack

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"path"
	"time"

	"github.com/fc/fc/cart"
)

// The names in a bundle, beside the game's own cart.
const (
	// Notices is the file of licence notices.
	Notices = "NOTICES.txt"
	// CartsFolder holds the other carts that the game loads.
	CartsFolder = "carts"
)

// File is one file of a bundle or of an archive. Its name has forward slashes.
type File struct {
	Name string
	Mode fs.FileMode
	Data []byte
}

// Bundle lists the files of a game's bundle. Name is the game's file name without
// its ending. The Name of each other cart is its path relative to the game's folder.
func Bundle(name string, game *cart.Cart, others []*cart.Cart, notices []byte) ([]File, error) {
	data, err := game.Encode(cart.FormatFC, nil)
	if err != nil {
		return nil, err
	}
	files := []File{{name + string(cart.FormatFC), 0o644, data}, {Notices, 0o644, notices}}
	for _, other := range others {
		// Each cart keeps its name, since the code loads it by that name. The loader
		// tells a format from the first line, except that a .rom must be a PICO-8 cart.
		format := cart.FormatFC
		if cart.FormatOf(other.Name) == cart.FormatP8ROM {
			format = cart.FormatP8
		}
		if data, err = other.Encode(format, nil); err != nil {
			return nil, err
		}
		files = append(files, File{path.Join(CartsFolder, other.Name), 0o644, data})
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
