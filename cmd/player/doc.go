// Command player is the program that fcon export joins with a cart: the machine,
// both languages and the pause menu, without the editors or the inspector.
// scripts/build-players builds it for each target.
package main
