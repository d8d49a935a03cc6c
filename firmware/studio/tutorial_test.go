package studio_test

import (
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/memmap"
)

const tutorialCarts = "../../carts/tutorial/"

var (
	// pastedSprites is the sprite that the tutorial says to paste at, and the block that follows.
	pastedSprites = regexp.MustCompile("(?s)at sprite (\\d+)[^`]*```text\n(.*?)```")
	keyRow        = regexp.MustCompile("(?m)^\\| `[^|]*")
	keyPress      = regexp.MustCompile("`([^`]+)`(?: (\\d+) times)?")
)

// tutorialStep is the text of a step, and the cart that it leads to.
func (h *home) tutorialStep(name string) (string, *cart.Cart) {
	h.t.Helper()
	page, err := os.ReadFile("../../docs/tutorial.md")
	h.check(err)
	c, err := cart.Load(tutorialCarts+name+".cart", cart.Options{})
	h.check(err)
	number, _, _ := strings.Cut(name, "-")
	_, text, _ := strings.Cut(string(page), "\n## "+number+". ")
	text, _, _ = strings.Cut(text, "\n## ")
	return text, c
}

func (u *user) wantROM(step string, c *cart.Cart, from, to int) {
	u.t.Helper()
	if diff := cmp.Diff(c.ROM[from:to], u.studio.Space().ROM[from:to]); diff != "" {
		u.t.Fatalf("memory from %#x (-%s +the page):\n%s", from, step, diff)
	}
}

func TestTheTutorialsSpritesArePastedWhereItSays(t *testing.T) {
	const stripTop = 87
	u := newHome(t).edit("pearls.cart")
	u.Press("f2")
	for _, step := range []string{"1-fish", "2-sea", "3-shark", "4-pearls", "5-rules", "6-sound", "7-jelly", "8-finish"} {
		text, c := u.tutorialStep(step)
		for _, block := range pastedSprites.FindAllStringSubmatch(text, -1) {
			sprite, _ := strconv.Atoi(block[1])
			u.Click(sprite%16*8+4, stripTop+sprite/16*8+4)
			u.paste(block[2])
		}
		u.wantROM(step, c, 0, memmap.Map)
	}
}

func TestTheTutorialsKeysMakeItsSounds(t *testing.T) {
	u := newHome(t).edit("pearls.cart")
	text, c := u.tutorialStep("6-sound")
	for _, key := range keyPress.FindAllStringSubmatch(strings.Join(keyRow.FindAllString(text, -1), ""), -1) {
		times, _ := strconv.Atoi(key[2])
		for range max(times, 1) {
			u.Press(strings.ToLower(key[1]))
		}
	}
	u.wantROM("6-sound", c, memmap.Music, cart.ROMSize)
	u.matchManual("tutorial-tune", 2)
}

func (h *home) editTutorial(step string) *user {
	h.t.Helper()
	content, err := os.ReadFile(tutorialCarts + step + ".cart")
	h.check(err)
	h.write(step+".cart", string(content))
	return h.edit(step)
}

func TestTheTutorialsPicturesOfEditors(t *testing.T) {
	u := newHome(t).editTutorial("1-fish")
	u.Press("f2")
	u.matchManual("tutorial-sprites", 2)

	u = newHome(t).editTutorial("2-sea")
	u.Press("f3", "shift-,", "home")
	u.matchManual("tutorial-map", 2)
}
