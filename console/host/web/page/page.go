// Package page makes the web page around a player: one file that holds the
// browser's half of the web host, the WebAssembly and the cart.
package page

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/base64"
	"errors"
	"html"
	"strings"
)

//go:embed *.html *.css *.js
var files embed.FS

// scripts share one scope, and each needs those before it.
var scripts = []string{"events.js", "gamepad.js", "keyboard.js", "clipboard.js", "touch.js", "softkeys.js", "sound.js", "base116.js", "lzma.js", "delta.js", "host.js"}

// Content is what goes into a page.
type Content struct {
	Title, Author, Notices string
	// Cover is a PNG, shown while the page loads and as its icon.
	Cover []byte
	Cart  []byte
	// Player is WebAssembly, filtered by internal/delta, compressed with the LZMA settings in lzma.js,
	// and then with gzip for its checksum. Runtime is the wasm_exec.js of the Go that compiled it.
	Player, Runtime []byte
	// Editable makes the page that of the whole console, for which Player must be built. Cart may then be empty.
	Editable bool
}

// Render returns the page as HTML. Title, Author and Notices stay text whatever they hold.
//
// The console's own page links this function. Package html/template calls methods by
// name, which makes the linker keep every method of every type, so it is not used.
func Render(c Content) ([]byte, error) {
	layout, layoutErr := join("page.html")
	style, styleErr := join("page.css")
	script, scriptErr := join(scripts...)
	policy, tools, toolsErr := consoleParts(c.Editable)
	cart, cartErr := compress(c.Cart)
	if err := errors.Join(layoutErr, styleErr, scriptErr, toolsErr, cartErr); err != nil {
		return nil, err
	}
	byline := ""
	if c.Author != "" {
		byline = " <small>by " + html.EscapeString(c.Author) + "</small>"
	}
	return []byte(strings.NewReplacer(
		"{{Title}}", html.EscapeString(c.Title),
		"{{Byline}}", byline,
		"{{Notices}}", html.EscapeString(c.Notices),
		"{{Cover}}", "data:image/png;base64,"+base64.StdEncoding.EncodeToString(c.Cover),
		"{{Policy}}", policy,
		"{{Console}}", tools,
		"{{Style}}", string(style),
		"{{Runtime}}", string(c.Runtime),
		"{{Script}}", string(script),
		"{{Cart}}", encode(cart),
		"{{Player}}", encode(c.Player),
	).Replace(string(layout))), nil
}

// Scripts is the JavaScript that unpacks a player and that the player calls.
func Scripts() string {
	text, _ := join(append(scripts, "studio.js")...) // They are embedded.
	return string(text)
}

// offline lets a page run its own scripts and styles, and load or send nothing.
const offline = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'"

// consoleParts are what the console's page has and a game's lacks.
func consoleParts(editable bool) (policy, tools string, err error) {
	if !editable {
		return "", "", nil
	}
	markup, markupErr := join("studio.html")
	script, scriptErr := join("studio.js")
	policy = `<meta http-equiv="Content-Security-Policy" content="` + offline + `">`
	return policy, string(markup) + "<script>" + string(script) + "</script>", errors.Join(markupErr, scriptErr)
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
