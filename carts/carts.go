// Package carts holds the bundled games.
package carts

import (
	"bytes"
	"embed"
	"io/fs"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/fc/fc/cart"
)

//go:embed *.cart
var files embed.FS

//go:embed starter_test.lua
var starterTests string

const starterName = "starter"

// Names lists the bundled games, in the order of the alphabet.
func Names() []string {
	names, _ := fs.Glob(files, "*.cart")
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".cart")
	}
	return names
}

// File is the .cart of a bundled game.
func File(name string) ([]byte, error) { return files.ReadFile(name + ".cart") }

// Load reads a bundled game.
func Load(name string) (*cart.Cart, error) {
	data, err := File(name)
	if err != nil {
		return nil, err
	}
	return cart.Parse(name+".cart", data)
}

// Starter is the .cart of a small playable game to build on, with the given title.
func Starter(title string) []byte {
	data, _ := File(starterName)
	line, _ := toml.Marshal(map[string]string{"title": strings.ToValidUTF8(title, "?")})
	return bytes.Replace(data, []byte("title = \"Starter\"\n"), line, 1)
}

// StarterTests is the Lua of the starter game's tests.
func StarterTests() string { return starterTests }
