package main

import (
	"github.com/fc/fc/cmd/internal/webgame"
	"github.com/fc/fc/console/host/web"
	"github.com/fc/fc/internal/collector"
)

func main() {
	collector.Tune()
	if err := webgame.Play(); err != nil {
		web.Fail(err.Error())
	}
}
