package web

import (
	"errors"
	"io/fs"
	"strings"
	"syscall/js"
)

// Cart returns the bytes that the page was given as its Cart.
func Cart() []byte {
	return fromJS(page().Get("cart"))
}

// Option returns a value from the fragment of the page's address, such as "7" for
// "seed" in game.html#seed=7, or "" if there is none.
func Option(name string) string {
	return page().Call("option", name).String()
}

// Path returns the path of the page's address, without any final "index.html".
func Path() string {
	return strings.TrimSuffix(js.Global().Get("location").Get("pathname").String(), "index.html")
}

// Fail shows a message in place of the game.
func Fail(message string) {
	page().Call("fail", message)
}

// Storage is a console.Store in the browser's local storage. Its value is a
// prefix for each name.
type Storage string

// Load returns what was saved under name, or fs.ErrNotExist.
func (s Storage) Load(name string) ([]byte, error) {
	data := page().Call("read", string(s)+name)
	if data.IsNull() {
		return nil, fs.ErrNotExist
	}
	return fromJS(data), nil
}

// Save replaces the data under name.
func (s Storage) Save(name string, data []byte) error {
	if !page().Call("write", string(s)+name, toJS(data)).Bool() {
		return errors.New("the browser's local storage is full or switched off")
	}
	return nil
}

// Remove deletes the data under name, if there is any.
func (s Storage) Remove(name string) { page().Call("remove", string(s)+name) }

// Keys lists the names that have data.
func (s Storage) Keys() (names []string) {
	all := page().Call("names")
	for i := range all.Length() {
		if name, ok := strings.CutPrefix(all.Index(i).String(), string(s)); ok {
			names = append(names, name)
		}
	}
	return names
}

func fromJS(array js.Value) []byte {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}
