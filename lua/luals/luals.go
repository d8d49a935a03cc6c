// Package luals describes the console's Lua API to Lua Language Server.
package luals

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/fc/fc/lua"
)

var (
	tableParameter = regexp.MustCompile(`\{.*\}`)
	parameterPart  = regexp.MustCompile(`\[|\]|\.\.\.|\w+`)
	// classes maps the variable that the reference uses for a value, as in o:move, to its class.
	classes = map[string]string{"o": "fc.Object", "t": "fc.Test"}
	// results gives the result type of each function whose result has members to complete.
	results = map[string]string{"spawn": "fc.Object", "objects": "fc.Object[]", "objects_at": "fc.Object[]", "objects_in": "fc.Object[]"}
)

// Definitions returns a definition file that declares and documents the whole API.
func Definitions() []byte {
	text := []byte("---@meta\n-- The console's API, for Lua Language Server. 'fcon new --definitions' writes it afresh.\n")
	for _, owner := range []string{"o", "t"} {
		text = fmt.Appendf(text, "\n---@class %s\n---@field [any] any\nlocal %s_ = {}\n", classes[owner], owner)
	}
	for _, e := range lua.Reference() {
		name := e.Name
		if at := strings.IndexAny(name, ".:"); at >= 0 {
			name = name[:at] + "_" + name[at:]
		}
		text = fmt.Appendf(text, "\n---%s\n---```lua\n---%s\n---```\n", e.Help, strings.ReplaceAll(e.Example, "\n", "\n---"))
		_, list, isFunction := strings.Cut(e.Signature, "(")
		if !isFunction {
			text = fmt.Appendf(text, "---@type any\n%s = nil\n", name)
			continue
		}
		names, annotations := parameters(list)
		result, known := results[e.Name]
		if !known {
			result = "any ..."
		}
		text = fmt.Appendf(text, "%s---@return %s\nfunction %s(%s) end\n", annotations, result, name, strings.Join(names, ", "))
	}
	text = append(text, '\n')
	for button, glyph := range strings.Fields("⬅️ ➡️ ⬆️ ⬇️ 🅾️ ❎") {
		text = fmt.Appendf(text, "%s = %d\n", glyph, button)
	}
	return text
}

// parameters parses a signature's parameter list. Every parameter after an optional one is optional too.
func parameters(list string) (names []string, annotations string) {
	optional := ""
	for _, part := range parameterPart.FindAllString(tableParameter.ReplaceAllString(list, "options"), -1) {
		switch part {
		case "[":
			optional = "?"
		case "]":
		case "...":
			names = append(names, part)
		default:
			if part == "function" {
				part = "name"
			}
			names, annotations = append(names, part), annotations+fmt.Sprintf("---@param %s%s any\n", part, optional)
		}
	}
	return names, annotations
}
