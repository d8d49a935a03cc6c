package web

import (
	"errors"
	"syscall/js"
)

// Browser is what the console's own page does for the studio, whose Browser
// interface describes the methods. The JavaScript half is studio.js.
type Browser struct{ page js.Value }

// FindBrowser reports false in the page of an exported game.
func FindBrowser() (Browser, bool) {
	object := js.Global().Get("fcStudio")
	return Browser{object}, object.Truthy()
}

// Persistent reports whether the page may use the browser's storage.
func (b Browser) Persistent() bool { return b.page.Get("persistent").Bool() }

// Download hands the user a file.
func (b Browser) Download(name string, data []byte) { b.page.Call("download", name, toJS(data)) }

// PickFiles opens the system's file picker.
func (b Browser) PickFiles() { b.page.Call("pickFiles") }

// TakeFiles gives the files of the next drop or pick, if there has been one.
func (b Browser) TakeFiles() (map[string][]byte, error) {
	arrival := b.page.Call("takeFiles")
	if arrival.IsUndefined() {
		return nil, nil
	}
	if arrival.Type() == js.TypeString {
		return nil, errors.New(arrival.String())
	}
	return filesFromJS(arrival), nil
}

// TakeDownloadRequest reports whether the page's download button was pressed.
func (b Browser) TakeDownloadRequest() bool { return b.page.Call("takeDownloadRequest").Bool() }

// TakeFragment gives the fragment of the address once, after the user has gone to it.
func (b Browser) TakeFragment() string { return b.page.Call("takeFragment").String() }

// SetFragment changes the address, and returns all of it.
func (b Browser) SetFragment(fragment string) string {
	return b.page.Call("setFragment", fragment).String()
}

// ShowNote sets the line under the console.
func (b Browser) ShowNote(text string, urgent bool) { b.page.Call("showNote", text, urgent) }

// Player gives the page's own program as the files that scripts/build-players wrote, by name.
func (b Browser) Player() map[string][]byte { return filesFromJS(b.page.Call("player")) }

func filesFromJS(list js.Value) map[string][]byte {
	contents := map[string][]byte{}
	for i := range list.Length() {
		file := list.Index(i)
		contents[file.Get("path").String()] = fromJS(file.Get("data"))
	}
	return contents
}

// TryLock takes a lock that lasts at most as long as the tab. Unlock is nil if another tab holds it.
// It works only in the console's own page.
func (s Storage) TryLock(name string) (unlock func(), err error) {
	browser, _ := FindBrowser()
	release := browser.page.Call("tryLock", string(s)+name)
	if release.IsNull() {
		return nil, nil
	}
	return func() { release.Invoke() }, nil
}
