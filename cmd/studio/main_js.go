// Command studio is the whole console as WebAssembly, which fcon export --editable
// puts in a web page. scripts/build-players builds it.
package main

import (
	"os"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cmd/internal/bundled"
	"github.com/fc/fc/cmd/internal/runconfig"
	"github.com/fc/fc/cmd/internal/webgame"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/host/web"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/studio"
	"github.com/fc/fc/internal/collector"
	"github.com/fc/fc/internal/files"
)

func main() {
	collector.Tune()
	// A page has no room for a second program, so the games that it exports run on this one.
	run := webgame.Play
	if browser, ok := web.FindBrowser(); ok {
		run = func() error { return runStudio(browser) }
	}
	if err := run(); err != nil {
		web.Fail(err.Error())
	}
}

func runStudio(browser web.Browser) error {
	var fsys files.FS = files.Stored{Store: web.Storage("fcon/files/")}
	if !browser.Persistent() {
		fsys = &files.Memory{}
	}
	run := runconfig.Run{Output: os.Stdout, Report: webgame.Report, Shelf: func(c *cart.Cart) console.Shelf {
		if len(c.Files) == 0 {
			return nil
		}
		return firmware.Shelf(c.Files[0], cart.Options{FS: fsys})
	}}
	s := studio.New(studio.Options{
		Player: run.PlayerOptions(webgame.Settings, webgame.Saves), FS: fsys, Bundled: bundled.Games(),
		Dir: "/", Drafts: "/.drafts", Backups: "/", Recent: webgame.Settings,
		Export: func(c *cart.Cart, path string) (string, error) { return download(browser, fsys, c, path, "") },
		ExportFor: func(c *cart.Cart, path, target string) (string, error) {
			return download(browser, fsys, c, path, target)
		},
	})
	defer s.Close()
	app, err := s.InBrowser(browser, web.Cart())
	if err != nil {
		return err
	}
	web.Run(app)
	return nil
}
