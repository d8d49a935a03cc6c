package syntax

import "github.com/fc/fc/firmware/studio/internal/ui"

var colours = [...]byte{
	Punctuation: ui.Silver, Name: ui.White, Keyword: ui.Pink,
	Literal: ui.Blue, String: ui.Orange, Comment: ui.Lavender,
}

// Colour is the colour in which tokens of a kind are drawn.
func (k Kind) Colour() byte { return colours[k] }
