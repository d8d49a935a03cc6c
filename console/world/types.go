// Package world is the machine's objects.
package world

// World holds the objects.
type World struct{}

// Object is a thing in the world.
type Object struct{}
