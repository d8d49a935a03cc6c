package rig

import (
	"github.com/chromedp/cdproto/input"
)

// Swipe moves fingers in a straight line, from the middle of each box of from to that of the same box of to.
func (b *Browser) Swipe(from, to []Box) {
	b.t.Helper()
	const steps = 6
	b.TouchAt(func() {
		for step := 1.0; step <= steps; step++ {
			var fingers []*input.TouchPoint
			for i := range from {
				x, y := from[i].centre()
				endX, endY := to[i].centre()
				fingers = append(fingers, &input.TouchPoint{ID: new(float64(i)), X: x + (endX-x)*step/steps, Y: y + (endY-y)*step/steps})
			}
			call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: fingers})
		}
	}, from...)
}

// Compose shows text that an input method has not settled yet. InsertText settles it.
func (b *Browser) Compose(text string) {
	b.t.Helper()
	call(b, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text})
}
