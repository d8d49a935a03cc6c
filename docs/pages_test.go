package docs_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
)

var (
	codeBlock   = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
	inlineCode  = regexp.MustCompile("`[^`\n]*`")
	link        = regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

func readPage(t *testing.T, path string) string {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Error(err)
	}
	return string(page)
}

func anchors(page string) (names []string) {
	for _, title := range heading.FindAllStringSubmatch(page, -1) {
		names = append(names, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
	}
	return names
}

func TestLinksLeadSomewhereAndAllIsLinked(t *testing.T) {
	pages, _ := filepath.Glob("*.md")
	pictures, _ := filepath.Glob("images/*")
	linked := map[string]bool{}
	for _, path := range append(pages, "../README.md") {
		prose := inlineCode.ReplaceAllString(codeBlock.ReplaceAllString(readPage(t, path), ""), "")
		for _, to := range link.FindAllStringSubmatch(prose, -1) {
			target := path
			if to[1] != "" {
				target = strings.TrimPrefix(filepath.Join(filepath.Dir(path), to[1]), filepath.FromSlash("../docs/"))
			}
			linked[target] = true
			if _, err := os.Stat(target); err != nil || to[2] != "" && !slices.Contains(anchors(readPage(t, target)), to[2]) {
				t.Errorf("%s: %s leads nowhere", path, to[0])
			}
		}
	}
	for _, path := range slices.Concat(pages, pictures) {
		if !linked[path] {
			t.Errorf("no page leads to %s", path)
		}
	}
}

func firstBlock(t *testing.T, path, language string) string {
	t.Helper()
	for _, block := range codeBlock.FindAllStringSubmatch(readPage(t, path), -1) {
		if block[1] == language {
			return block[2]
		}
	}
	t.Fatalf("%s has no %s", path, language)
	return ""
}

func TestEmbeddingPageShowsTheExampleThatRuns(t *testing.T) {
	flat := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	if !strings.Contains(flat(readPage(t, "../firmware/example_test.go")), flat(firstBlock(t, "embedding.md", "go"))) {
		t.Error("the page and the example differ")
	}
}

func TestReadmeGamePlays(t *testing.T) {
	c, err := cart.Parse("coins.lua", []byte(firstBlock(t, "../README.md", "lua")))
	if err != nil {
		t.Fatal(err)
	}
	game, err := firmware.Start(c, console.Config{})
	if err != nil {
		t.Fatal(err)
	}
	defer game.Close()
	_ = game.Step(console.Input{}) // Err has it
	_, _ = game.Eval(`coin=objects("coin")[1] coin.x,coin.y=30,62`)
	for range 10 {
		_ = game.Step(console.Input{Buttons: [console.Players]console.Buttons{console.Right}})
	}
	if got, _ := game.Eval("hero.x, coin.alive"); got != "30, false" || game.Err() != nil {
		t.Errorf("got %s and the error %v", got, game.Err())
	}
}
