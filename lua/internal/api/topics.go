// Package api declares the Lua API, a file for each topic.
package api

import "github.com/fc/fc/lua/internal/vm"

type topic struct {
	name  string
	decls []vm.Decl
}

// topics lists the API in the order of the reference.
func topics() []topic {
	return []topic{
		// graphics
		{"Screen", screenDecls()},
		{"Shapes", shapeDecls()},
		{"Colours", colorDecls()},
		{"Sprites", spriteDecls()},
		{"Map", mapDecls()},
		{"Text", printDecls()},

		// sound and memory
		{"Sound", soundDecls()},
		{"Memory", memoryDecls()},

		// input and system
		{"Callbacks", callbackDecls()},
		{"Input", inputDecls()},
		{"System", systemDecls()},
		{"Saves and other carts", storageDecls()},

		// world
		{"Collision tests", collisionDecls()},
		{"The world", worldDecls()},
		{"The camera", cameraDecls()},
		{"The life of an object", lifeDecls()},
		{"Object fields", objectFieldDecls()},
		{"Object methods", append(objectMethodDecls(), hotspotDecls()...)},
		{"Collision between objects", ruleDecls()},
		{"Moves and queries", queryDecls()},
		{"Finding paths", findPathDecls()},
		{"Players on paths", traceDecls()},

		// script
		{"Headcannon script", scriptDecls()},

		// language
		{"Maths", mathsDecls()},
		{"Bits", bitDecls()},
		{"Lists", listDecls()},
		{"Tables", tableDecls()},
		{"Strings and types", stringDecls()},
		{"Coroutines and errors", coroutineDecls()},
		{"Tests", testDecls()},
	}
}

// Decls returns the whole API.
func Decls() []vm.Decl {
	var all []vm.Decl
	for _, topic := range topics() {
		for _, decl := range topic.decls {
			decl.Topic = topic.name
			all = append(all, decl)
		}
	}
	return all
}
