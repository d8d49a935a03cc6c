// Package webgame plays the game of an exported web page.
package webgame
