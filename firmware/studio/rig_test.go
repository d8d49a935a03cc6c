package studio_test

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/firmware/studio"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/uitest"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/files"
)

const header = "fc cart 1\n__lua__\n"

// home is a user's folder of carts and their drafts, which outlive a studio.
type home struct {
	t       testing.TB
	options studio.Options
	// output has what games print for their author.
	output bytes.Buffer
}

// newHome takes the name and the content of each file in turn.
func newHome(t testing.TB, contents ...string) *home {
	h := &home{t: t}
	h.options = studio.Options{
		Dir: t.TempDir(), Drafts: saves.Folder(t.TempDir()),
		Bundled: []studio.Bundled{{Name: "demo", Content: []byte(header + "function _draw() cls(3) end\nprinth('demo')\n")}},
		Player:  player.Options{Config: func(*cart.Cart) console.Config { return console.Config{Output: &h.output} }},
	}
	for i := 0; i < len(contents); i += 2 {
		h.write(contents[i], contents[i+1])
	}
	return h
}

func (h *home) check(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

func (h *home) path(name string) string { return filepath.Join(h.options.Dir, name) }

func (h *home) fs() files.FS { return files.OrDisk(h.options.FS) }

func (h *home) write(name, content string) {
	h.t.Helper()
	h.check(h.fs().MkdirAll(filepath.Dir(h.path(name)), 0o755))
	h.check(h.fs().WriteFile(h.path(name), []byte(content), 0o644))
}

func (h *home) read(name string) string {
	h.t.Helper()
	content, err := files.Read(h.fs(), h.path(name), 1<<20)
	h.check(err)
	return string(content)
}

func (h *home) wantFile(name, want string) {
	h.t.Helper()
	if got := h.read(name); got != want {
		h.t.Fatalf("%s holds %q, want %q", name, got, want)
	}
}

func (h *home) wantDrafts(want int) {
	h.t.Helper()
	got := 0
	entries, _ := h.fs().ReadDir(string(h.options.Drafts))
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".draft" {
			got++
		}
	}
	if got != want {
		h.t.Fatalf("there are %d drafts, want %d", got, want)
	}
}

// user sits at one studio.
type user struct {
	*home
	*uitest.Driver
	studio *studio.Studio
}

func (h *home) start(begin func(*studio.Studio) error) *user {
	h.t.Helper()
	s := studio.New(h.options)
	h.t.Cleanup(s.Close)
	h.check(begin(s))
	return &user{home: h, Driver: uitest.New(s, s.UI()), studio: s}
}

func (h *home) boot() *user { return h.start(func(*studio.Studio) error { return nil }) }

func (h *home) launcher() *user {
	u := h.boot()
	u.Press("space")
	return u
}

func (h *home) edit(name string) *user {
	h.t.Helper()
	return h.start(func(s *studio.Studio) error { return s.Edit(name) })
}

func (h *home) prompt() *user {
	u := h.edit("")
	u.Press("esc")
	return u
}

// idle waits for long enough that a draft is written and the files are looked at again.
func (u *user) idle() { u.Wait(ui.FPS + 1) }

// crash kills the console once it has had time to write a draft.
func (u *user) crash() {
	u.idle()
	u.studio.Crash()
}

// await runs frames until something that depends on another goroutine has happened.
func (u *user) await(what string, done func() bool) {
	u.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !done(); u.Send() {
		time.Sleep(time.Millisecond)
		if time.Now().After(deadline) {
			u.t.Fatalf("waited in vain for %s", what)
		}
	}
}

func (u *user) awaitPixel(x, y int, colour byte) {
	u.t.Helper()
	u.await("the reload", func() bool { return u.Frame.Surface.RGBAAt(x, y) == gfx.RGBA(colour) })
}

func (u *user) paste(s string) {
	u.Clipboard = s
	u.Press("ctrl-v")
}

func (u *user) want(what, got, part string) {
	u.t.Helper()
	if !strings.Contains(got, part) || part == "" && got != "" {
		u.t.Fatalf("%s is %q, want %q in it", what, got, part)
	}
}

func (u *user) wantShowing(page string) {
	u.t.Helper()
	u.want("the page", u.studio.Showing(), page)
}

func (u *user) wantNotice(part string) {
	u.t.Helper()
	u.want("the status bar", u.UI.Notice(), part)
}

func (u *user) wantQuestion(part string) {
	u.t.Helper()
	u.want("the question", u.UI.Question(), part)
}

func (u *user) wantLua(want string) {
	u.t.Helper()
	if got := u.studio.Space().Text(work.Lua).String(); got != want {
		u.t.Fatalf("the Lua is %q, want %q", got, want)
	}
}

// answer takes the nth choice, from 0, of the open question.
func (u *user) answer(question string, nth int) {
	u.t.Helper()
	u.wantQuestion(question)
	for range nth {
		u.Press("down")
	}
	u.Press("enter")
}

// command enters a line at the prompt, and checks what that prints.
func (u *user) command(line, reply string) {
	u.t.Helper()
	u.wantShowing("prompt")
	u.paste(line)
	u.Press("enter")
	u.want("the reply to "+line, u.studio.Reply(), reply)
}
