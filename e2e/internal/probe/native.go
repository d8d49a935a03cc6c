//go:build !js

package main

import (
	"log"
	"os"

	"github.com/fc/fc/console/host/sdl"
)

func main() {
	if err := sdl.Run(newProbe(), sdl.Options{Warnings: os.Stderr}); err != nil {
		log.Fatal(err)
	}
}
