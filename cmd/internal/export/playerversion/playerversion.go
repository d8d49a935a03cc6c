// Package playerversion tells whether a player that was built earlier suits this console.
// The version is a hash of what the two must agree on, so nobody has to remember to raise it.
package playerversion

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/fc/fc/console/host/web/page"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/internal/cartkeys"
)

// Current stands for the format of carts, all that a cart can name, and the page round a web player.
var Current = sync.OnceValue(func() string {
	hash := sha256.New()
	fmt.Fprintln(hash, cartkeys.FormatVersion)
	for _, entry := range help.All().Entries() {
		fmt.Fprintln(hash, entry.Names, entry.Signature)
	}
	// Git for Windows checks files out with other line endings.
	fmt.Fprint(hash, strings.ReplaceAll(page.Scripts(), "\r", ""))
	return fmt.Sprintf("%.8x", hash.Sum(nil))
})

// Matches reports whether the player in a folder is of the current version.
func Matches(folder string) bool {
	version, err := os.ReadFile(filepath.Join(folder, "VERSION"))
	return err == nil && strings.TrimSpace(string(version)) == Current()
}
