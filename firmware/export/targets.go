package export

import (
	"fmt"
	"slices"

	"github.com/fc/fc/console/host/web/page"
	"github.com/fc/fc/firmware/export/internal/pack"
)

// target is a kind of export.
type target struct {
	name, platform string
	// endings are those of the export's name; the first is the usual one.
	endings []string
	// magic is the first bytes of its player.
	magic string
	// files lists the export's files as a .zip holds them. The first is the export
	// itself: a file, or a folder that holds the rest.
	files func(*game) ([]pack.File, error)
}

var (
	linux   = &target{"linux", "Linux", []string{"", ".x86_64"}, "\x7fELF", linuxFiles}
	windows = &target{"windows", "Windows", []string{".exe"}, "MZ", windowsFiles}
	mac     = &target{"mac", "macOS", []string{".app"}, "\xcf\xfa\xed\xfe", macFiles}
	web     = &target{"web", "the web", []string{".html", ".htm"}, "\x1f\x8b", webFiles}

	targets = []*target{linux, windows, mac, web}
)

func findTarget(matches func(*target) bool) *target {
	if i := slices.IndexFunc(targets, matches); i >= 0 {
		return targets[i]
	}
	return nil
}

func linuxFiles(g *game) ([]pack.File, error) {
	return programFiles(g, g.name, g.player.program)
}

func windowsFiles(g *game) ([]pack.File, error) {
	program, err := addIcon(g.player.program, cover(g))
	if err != nil {
		return nil, fmt.Errorf("the windows player is damaged: %w", err)
	}
	return programFiles(g, g.name+".exe", program)
}

// programFiles appends the bundle to a native player, which reads it from its own file.
func programFiles(g *game, name string, program []byte) ([]pack.File, error) {
	joined, err := pack.Zip(program, g.bundle)
	return []pack.File{{Name: name, Mode: 0o755, Data: joined}, {Name: pack.Notices, Mode: 0o644, Data: g.player.notices}}, err
}

// webFiles names the page as itch.io and static hosts expect.
func webFiles(g *game) ([]pack.File, error) {
	var packed []byte
	if g.bundle != nil {
		var err error
		if packed, err = pack.Zip(nil, g.bundle); err != nil {
			return nil, err
		}
	}
	html, err := page.Render(page.Content{
		Title: g.title, Author: g.cart.Meta.Author, Notices: string(g.player.notices), Cover: encodePNG(cover(g)),
		Cart: packed, Player: g.player.program, Runtime: g.player.runtime, Editable: g.editable,
	})
	return []pack.File{{Name: "index.html", Mode: 0o644, Data: html}}, err
}
