package rig

import (
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Box is where an element is, in CSS pixels.
type Box struct{ X, Y, Width, Height float64 }

func (box Box) centre() (x, y float64) { return box.X + box.Width/2, box.Y + box.Height/2 }

// Box finds the element that a CSS selector names.
func (b *Browser) Box(selector string) (box Box) {
	b.t.Helper()
	b.Eval(fmt.Sprintf("document.querySelector(%q).getBoundingClientRect().toJSON()", selector), &box)
	return box
}

// Hold keeps a key down during a call. Code is its position, such as "KeyZ", and key what the layout makes of it.
func (b *Browser) Hold(code, key string, during func()) {
	b.t.Helper()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Code: code, Key: key})
	during()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Code: code, Key: key})
}

// Key presses and releases a key.
func (b *Browser) Key(code, key string) {
	b.t.Helper()
	b.Hold(code, key, func() {})
}

// Enter presses Enter as a keyboard does, with the character that makes a button act.
func (b *Browser) Enter() {
	b.t.Helper()
	run(b, chromedp.KeyEvent("\r"))
}

// InsertText puts text in the field that has the focus, with no key events, as a phone's keyboard does.
func (b *Browser) InsertText(text string) {
	b.t.Helper()
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}

// Touch keeps a finger on each of the elements during a call.
func (b *Browser) Touch(during func(), selectors ...string) {
	b.t.Helper()
	var boxes []Box
	for _, selector := range selectors {
		boxes = append(boxes, b.Box(selector))
	}
	b.TouchAt(during, boxes...)
}

// TouchAt keeps a finger on the middle of each box during a call.
func (b *Browser) TouchAt(during func(), boxes ...Box) {
	b.t.Helper()
	var fingers []*input.TouchPoint
	for i, box := range boxes {
		x, y := box.centre()
		fingers = append(fingers, &input.TouchPoint{ID: new(float64(i)), X: x, Y: y})
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: fingers})
	during()
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

// Click clicks the middle of an element.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	run(b, chromedp.MouseClickXY(b.Box(selector).centre()))
}
