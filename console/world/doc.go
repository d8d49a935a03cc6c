// Package world is the machine's objects: what they look like, how they move
// and when they meet. Lua and Headcannon script both act on this one world, so
// each object is stored once. Coordinates are the map's pixels.
//
// # A frame
//
// [World.Step] moves each player, then each other object, and then runs the
// collision rules. [World.Draw] draws the map and the objects, and
// [World.EndFrame] loads a level that was asked for. The cart's code runs in the
// middle of all this and may spawn or destroy anything, so each loop that calls
// it goes over a copy of its list. Any method may be called from that code, but
// for Step and EndFrame.
//
// # Moving
//
// Whatever can be stopped moves one pixel at a time, which is called a pixel
// step. So nothing passes through a thin wall, and a slope is followed exactly.
// The object that is moving is the mover. Players, walking objects and
// [Object.Move] all use one type, body, so that they agree about the ground.
// [Object.FindPath] asks the same type wherever the ground is not whole tiles (findpath_grid.go).
// A player that is tracing follows walls and ceilings too, which Headcannon calls paths (trace.go).
//
// # Meeting
//
// The two languages test for collisions differently. A script's collision
// function runs after every pixel step of a player or projectile, and compares
// the upright boxes of the animation frames (boxes.go). A [Rule], which Lua
// makes, runs once a frame, and compares shapes that turn and scale with the
// object (touch.go). Rules and queries pick objects by kind: a kind is all the
// objects that have a tag, or that come from the definition of that name. A [Watch]
// is a rule for the spawning or destroying of a kind (watch.go).
//
// A level may loop. Its opposite edges are then joined at a seam, and everything
// has a copy on each side of it (loop.go).
//
// # State and caches
//
// A [World] keeps its state apart from its indexes, its scratch space and its
// wiring. An object's bounds and the grids that find objects by place are caches,
// which are brought up to date when they are next needed. No result and no cost
// may depend on when that happens, because a debugger can cause it at any time.
//
// # Cost
//
// Work is counted in the machine's cycles, so that an endless loop in a cart
// becomes an error. A method that changes or draws the world always counts.
// Reading is free and changes nothing, unless it is inside [World.Metered].
package world
