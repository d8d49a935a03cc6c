// Command print writes the version that scripts/build-players gives each player.
package main

import (
	"fmt"

	"github.com/fc/fc/cmd/internal/export/playerversion"
)

func main() { fmt.Println(playerversion.Current()) }
