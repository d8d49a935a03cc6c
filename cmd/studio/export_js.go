package main

import (
	"errors"
	"io/fs"
	"path"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/host/web"
	"github.com/fc/fc/firmware/export"
	"github.com/fc/fc/internal/files"
)

// playerFolder is where the export finds the page's own program.
const playerFolder = "/.player"

// downloads is a file system that reads from another, and downloads what is written to it.
type downloads struct {
	files.FS
	browser web.Browser
}

func (d downloads) WriteFile(name string, data []byte, _ fs.FileMode) error {
	d.browser.Download(path.Base(name), data)
	return nil
}

// download exports a game as a page that holds this page's program.
func download(browser web.Browser, fsys files.FS, c *cart.Cart, out, target string) (report string, err error) {
	overlay := &files.Overlay{FS: downloads{fsys, browser}}
	for name, content := range browser.Player() {
		if err := overlay.Put(path.Join(playerFolder, name), string(content)); err != nil {
			return "", err
		}
	}
	report, err = export.Write(c, export.Options{
		Target: target, Output: path.Base(out), Cart: cart.Options{FS: overlay},
		FindPlayer: func(target string) (string, error) {
			if target != "web" {
				return "", errors.New("this page exports only for the web, as .html or .zip; for a program, download the cart and use fcon export")
			}
			return playerFolder, nil
		},
	})
	return strings.Replace(report, "Wrote", "Downloaded", 1), err
}
