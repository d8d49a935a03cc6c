package rig

// This file has what a user of the console's page does in Chromium. firefox_user.go has the same for Firefox.

import (
	"strings"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Type types text on a US keyboard.
func (b *Browser) Type(text string) {
	b.t.Helper()
	for _, character := range text {
		// chromedp.KeyEvent sends the character apart from its key, so a page that prevents the key's default still gets it.
		events := kb.Encode(character)
		events[0].Text = events[1].Text
		call(b, input.DispatchKeyEvent, *events[0])
		call(b, input.DispatchKeyEvent, *events[len(events)-1])
	}
}

// Press presses each chord in turn. A chord is a letter or a key's name, such as "F2", after any "ctrl+".
func (b *Browser) Press(chords ...string) {
	b.t.Helper()
	for _, chord := range chords {
		key, ctrl := strings.CutPrefix(chord, "ctrl+")
		event := input.DispatchKeyEventParams{Code: key, Key: key}
		if len(key) == 1 {
			event.Code = "Key" + strings.ToUpper(key)
		}
		if ctrl {
			event.Modifiers = int64(chromedp.ModifierCtrl)
		}
		for _, event.Type = range []input.DispatchKeyEventType{input.DispatchKeyEventTypeKeyDown, input.DispatchKeyEventTypeKeyUp} {
			call(b, input.DispatchKeyEvent, event)
		}
	}
}

// ClickAt clicks at a place in CSS pixels.
func (b *Browser) ClickAt(x, y float64) {
	b.t.Helper()
	run(b, chromedp.MouseClickXY(x, y))
}

// Reload is the browser's button.
func (b *Browser) Reload() {
	b.t.Helper()
	run(b, chromedp.Reload())
}

// Downloads gives the folder in which later downloads are saved.
func (b *Browser) Downloads() string {
	b.t.Helper()
	folder := lingeringFolder(b.t)
	call(b, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: folder})
	return folder
}

// Pick chooses files in the picker of an input element.
func (b *Browser) Pick(selector string, paths ...string) {
	b.t.Helper()
	run(b, chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

// Drop drags files or folders onto the page.
func (b *Browser) Drop(paths ...string) {
	b.t.Helper()
	event := input.DispatchDragEventParams{X: 100, Y: 100, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}}
	for _, event.Type = range []input.DispatchDragEventType{input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop} {
		call(b, input.DispatchDragEvent, event)
	}
}

// NewTab opens another window of the same browser, which shares its storage.
func (b *Browser) NewTab() *Browser {
	b.t.Helper()
	other := &Browser{monitor: monitor{t: b.t, name: b.name}}
	other.openTab(b.tab)
	return other
}
