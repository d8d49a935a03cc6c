package saves

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/fc/fc/console"
)

// ForGame keeps what one game writes with cstore apart from other games in the
// same store, which may use the same names. Until the game has written a file, it
// finds the one that all share. Saves under a cartdata id are shared as they are.
func ForGame(store console.Store, identity ...string) console.Store {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", identity))
	return gameStore{store, fmt.Sprintf("cstore-%x-", sum[:6])}
}

type gameStore struct {
	shared console.Store
	prefix string
}

func (s gameStore) ownName(name string) string {
	if rest, ok := strings.CutPrefix(name, "cstore-"); ok {
		return s.prefix + rest
	}
	return name
}

func (s gameStore) Load(name string) ([]byte, error) {
	data, err := s.shared.Load(s.ownName(name))
	if errors.Is(err, fs.ErrNotExist) {
		return s.shared.Load(name)
	}
	return data, err
}

func (s gameStore) Save(name string, data []byte) error { return s.shared.Save(s.ownName(name), data) }

func (s gameStore) Lock() (unlock func()) {
	if shared, ok := s.shared.(interface{ Lock() (unlock func()) }); ok {
		return shared.Lock()
	}
	return func() {}
}
