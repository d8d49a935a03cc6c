//go:build !windows && !js

package main

// attachTerminal is needed on Windows alone.
func attachTerminal() {}
