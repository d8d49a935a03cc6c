package scene

import (
	"encoding/json"
	"errors"
	"math"
)

// Unmarshal reads JSON, and words its errors for the user.
func Unmarshal(text []byte, into any) error {
	err := json.Unmarshal(text, into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return Damaged("%q cannot be a JSON %s", mismatch.Field, mismatch.Value)
	}
	if err != nil {
		return Damaged("%v", err)
	}
	return nil
}

// FromJSON is a decoded JSON value as a field, with whole numbers as such. It is nil for null, which lists and tables leave out.
func FromJSON(value any) any {
	switch v := value.(type) {
	case float64:
		if v == math.Trunc(v) && math.Abs(v) < 1<<53 {
			return int64(v)
		}
	case []any:
		list := []any{}
		for _, item := range v {
			if item != nil {
				list = append(list, FromJSON(item))
			}
		}
		return list
	case map[string]any:
		table := Fields{}
		for key, item := range v {
			if item != nil {
				table[key] = FromJSON(item)
			}
		}
		return table
	}
	return value
}

// Or is the value that a file gives, or the fallback if it gives none.
func Or[T any](p *T, fallback T) T {
	if p == nil {
		return fallback
	}
	return *p
}
