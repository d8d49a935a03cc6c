// Package page makes the web page around a player: one file that holds the
// browser's half of the web host, the WebAssembly and the cart.
package page

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/ascii85"
	"encoding/base64"
	"errors"
	"html/template"
	"strings"
)

//go:embed page.html page.css *.js
var files embed.FS

// scripts share one scope, and each needs those before it.
var scripts = []string{"events.js", "gamepad.js", "keyboard.js", "touch.js", "sound.js", "lzma.js", "host.js"}

// Content is what goes into a page.
type Content struct {
	Title, Author, Notices string
	// Cover is a PNG, shown while the page loads and as its icon.
	Cover []byte
	Cart  []byte
	// Player is WebAssembly compressed with the LZMA settings in lzma.js, and then
	// with gzip for its checksum. Runtime is the wasm_exec.js of the Go that compiled it.
	Player, Runtime []byte
}

// Render returns the page as HTML. Title, Author and Notices stay text whatever they hold.
func Render(c Content) ([]byte, error) {
	layout, err := template.ParseFS(files, "page.html")
	if err != nil {
		return nil, err
	}
	style, styleErr := join("page.css")
	script, scriptErr := join(scripts...)
	cart, cartErr := compress(c.Cart)
	if err := errors.Join(styleErr, scriptErr, cartErr); err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = layout.Execute(&html, map[string]any{
		"Title": c.Title, "Author": c.Author, "Notices": c.Notices,
		"Cover":   template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(c.Cover)),
		"Style":   template.CSS(style),
		"Runtime": template.JS(c.Runtime),
		"Script":  template.JS(script),
		"Cart":    template.HTML(encode(cart)),
		"Player":  template.HTML(encode(c.Player)),
	})
	return html.Bytes(), err
}

// encode is Ascii85, which makes a page 6% smaller than base 64 does. The two digits that HTML
// would take for markup become letters that it does not use, and its "z" for zeros is spelt out.
func encode(data []byte) string {
	text := make([]byte, ascii85.MaxEncodedLen(len(data)))
	text = text[:ascii85.Encode(text, data)]
	return strings.NewReplacer("&", "v", "<", "w", "z", "!!!!!").Replace(string(text))
}

func join(names ...string) (text []byte, err error) {
	for _, name := range names {
		data, err := files.ReadFile(name)
		if err != nil {
			return nil, err
		}
		text = append(text, data...)
	}
	return text, nil
}

func compress(data []byte) ([]byte, error) {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(data)
	err = errors.Join(err, writer.Close())
	return packed.Bytes(), err
}
