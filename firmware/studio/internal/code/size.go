package code

import (
	"fmt"
	"unicode/utf8"

	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/lua"
)

// codeSize is the size of all the cart's Lua. It is counted in a pause, so that a keystroke never waits for it.
type codeSize struct {
	tokens, characters int
	// revision is the one that the last tick saw, and idle the ticks since it changed.
	revision, idle int
}

// Tick counts the Lua once the user has paused.
func (e *Editor) Tick(c *ui.Context) {
	const pause = ui.FPS / 3
	size := &e.size
	if revision := e.space.Revision(); revision != size.revision {
		size.revision, size.idle = revision, 0
	}
	size.idle++
	if size.idle != pause {
		return
	}
	// A cart with errors still has its Lua.
	if built, _ := e.space.Outline(); built != nil {
		size.tokens, size.characters = lua.Tokens(built), utf8.RuneCountInString(built.Lua.String())
		c.Redraw()
	}
}

// sizeStatus is for the status bar. The small view has room only for the tokens.
func (e *Editor) sizeStatus() string {
	switch {
	case e.text.Section != work.Lua || e.size.tokens == 0:
		return ""
	case e.wide:
		return fmt.Sprintf("  %d tokens  %d chars", e.size.tokens, e.size.characters)
	}
	return fmt.Sprintf("  %d tok", e.size.tokens)
}
