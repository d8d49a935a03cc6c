package export

import (
	"fmt"
	"slices"

	"github.com/fc/fc/cmd/internal/bundle"
	"github.com/fc/fc/cmd/internal/export/internal/exeicon"
	"github.com/fc/fc/console/host/web/page"
)

// target is a kind of export.
type target struct {
	name, platform string
	// endings are those of the export's name; the first is the usual one.
	endings []string
	// magic is how its player starts.
	magic string
	// lay gives the export's files as a .zip holds them. The first is the export
	// itself: a file, or a folder that holds the rest.
	lay func(*game) ([]bundle.File, error)
}

var (
	linux   = &target{"linux", "Linux", []string{"", ".x86_64"}, "\x7fELF", layLinux}
	windows = &target{"windows", "Windows", []string{".exe"}, "MZ", layWindows}
	mac     = &target{"mac", "macOS", []string{".app"}, "\xcf\xfa\xed\xfe", layMac}
	web     = &target{"web", "the web", []string{".html", ".htm"}, "\x1f\x8b", layWeb}

	targets = []*target{linux, windows, mac, web}
)

func findTarget(matches func(*target) bool) *target {
	if i := slices.IndexFunc(targets, matches); i >= 0 {
		return targets[i]
	}
	return nil
}

func layLinux(g *game) ([]bundle.File, error) {
	return layProgram(g, g.name, g.player.program)
}

func layWindows(g *game) ([]bundle.File, error) {
	program, err := exeicon.Add(g.player.program, icons(cover(g), 16, 32, 48, 64, 128, 256))
	if err != nil {
		return nil, fmt.Errorf("the windows player is damaged: %w", err)
	}
	return layProgram(g, g.name+".exe", program)
}

func layProgram(g *game, name string, program []byte) ([]bundle.File, error) {
	joined, err := bundle.Zip(program, g.bundle)
	return []bundle.File{{Name: name, Mode: 0o755, Data: joined}, {Name: bundle.Notices, Mode: 0o644, Data: g.player.notices}}, err
}

// layWeb names the page as itch.io and static hosts expect.
func layWeb(g *game) ([]bundle.File, error) {
	packed, err := bundle.Zip(nil, g.bundle)
	if err != nil {
		return nil, err
	}
	html, err := page.Render(page.Content{
		Title: g.title, Author: g.cart.Meta.Author, Notices: string(g.player.notices), Cover: encodePNG(cover(g)),
		Cart: packed, Player: g.player.program, Runtime: g.player.runtime,
	})
	return []bundle.File{{Name: "index.html", Mode: 0o644, Data: html}}, err
}
