package create

import (
	_ "embed" // for the files that every project starts with
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/lua/luals"
)

var (
	//go:embed project/luarc.json
	editorSettings []byte
	//go:embed project/objects.toml
	objects []byte
	//go:embed project/main.lua
	code []byte
	//go:embed project/test.lua
	tests []byte
	//go:embed project/script.hcs
	script []byte
)

const (
	definitionsFile = ".fc/api.lua"
	settingsFile    = ".luarc.json"
)

// project is a small game of objects as separate files, by their paths in its folder. Its art and sound are the starter's.
func project(name string) (map[string][]byte, error) {
	starter := carts.Starter(name)
	game, err := cart.Parse(name+".cart", starter)
	if err != nil {
		return nil, err
	}
	head, _, _ := strings.Cut(string(starter), "__lua__\n")
	_, rows, _ := strings.Cut(string(starter), "__map__\n")
	includes := "__lua__\n#include main.lua\n__objects__\n#include objects.toml\n__hcscript__\n#include script.hcs\n__gfx__\n#include sprites.png\n"
	return map[string][]byte{
		name + ".cart":     []byte(head + includes + "__map__\n" + rows),
		name + "_test.lua": tests,
		"main.lua":         code,
		"objects.toml":     objects,
		"script.hcs":       script,
		"sprites.png":      game.Sheet(),
		settingsFile:       editorSettings,
		definitionsFile:    luals.Definitions(),
	}, nil
}
