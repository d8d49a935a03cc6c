package main

import "github.com/fc/fc/console/host/web"

func main() { web.Run(newProbe()) }
