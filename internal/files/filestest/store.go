// Package filestest stands in for a browser's storage in tests.
package filestest

import (
	"errors"
	"io/fs"
	"maps"
	"slices"

	"github.com/fc/fc/internal/files"
)

// Store is a files.KeyValues in memory.
type Store struct {
	Values map[string][]byte
	// Full makes every Save fail.
	Full  bool
	locks files.Memory
}

// NewStore makes an empty store.
func NewStore() *Store { return &Store{Values: map[string][]byte{}} }

// Load implements files.KeyValues.
func (s *Store) Load(key string) ([]byte, error) {
	value, found := s.Values[key]
	if !found {
		return nil, fs.ErrNotExist
	}
	return value, nil
}

// Save implements files.KeyValues.
func (s *Store) Save(key string, value []byte) error {
	if s.Full {
		return errors.New("the store is full")
	}
	s.Values[key] = slices.Clone(value)
	return nil
}

// Remove implements files.KeyValues.
func (s *Store) Remove(key string) { delete(s.Values, key) }

// Keys implements files.KeyValues.
func (s *Store) Keys() []string { return slices.Sorted(maps.Keys(s.Values)) }

// TryLock implements files.KeyValues.
func (s *Store) TryLock(key string) (unlock func(), err error) { return s.locks.TryLock(key) }
