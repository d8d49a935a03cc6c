// Package vm is the runtime of a cart's Lua: its values, tables, operators, calls, errors and limits.
//
// # Code
//
// A function is compiled to a Proto, a graph of instructions (Op). An instruction is a statement, or the part of
// one up to a call. Its expressions are Go closures that work on the slots of a Frame, and call built-ins
// directly. VM.run follows the graph.
//
// # Frames
//
// A thread has one stack of values. A Frame is a window on it: the parameters, then the locals in scope, then the
// values that wait for a call to return. A local that a closure captures and that changes is in a Cell, and
// closures copy all others. Each Op knows how many slots are in use (Live) and which variable is in which
// (Locals), so any frame can be read at any instruction. VM.Watch stops at each statement, with no other code,
// fuel or results than usual.
//
// # gopher-lua
//
// gopher-lua has a state for each thread, switches between coroutines and catches errors. It also makes a call
// for each function that calls another Lua function, at the first such call, and returns from it when the
// function does. That frame is then "hosted". A function that calls nothing never leaves Go. No value is ever
// given to gopher-lua, which would have to allocate each number: see host.go.
//
// # Copying a paused thread
//
// All that a paused thread knows is plain data: its stack, and each frame's function, op, site, base, top and
// varargs. Protos, Ops and Sites hold only caches, and are shared. Once a snapshot has put that data back, the
// thread needs only to have no host, and no frame hosted, to run on as it first did: see snapshot.go. A copy of a table
// must be reindexed if its keys are copies too, since tables and functions are hashed by address.
//
// A coroutine always pauses at an OpCall, and switchTo shows how it goes on: receive the results, and move to
// Next. flip is always called by an OpCall too, and a frame that runs out of fuel in an OpTick, OpLoop or
// OpAdvance has finished that instruction, so the main thread can go on from Next in the same way. It cannot
// while a built-in or a metamethod is under way, since those keep state on Go's stack. Then VM.call is deeper
// than the one Invoke, or the frame is at some other instruction.
package vm
