// Package tutorial holds the game of docs/tutorial.md as it stands after each step.
package tutorial

import "embed"

// Steps has a cart for each step, whose name starts with the step's number and a dash.
//
//go:embed *.cart
var Steps embed.FS
