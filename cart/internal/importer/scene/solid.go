package scene

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/fc/fc/internal/tiles"
)

// Solid says how something stops a move. The zero value does not.
type Solid struct {
	On    bool
	Plane int
	// OneWay stops only what comes from above.
	OneWay bool
	// Slope is solid only where its picture is, and not in its whole rectangle.
	Slope bool
}

// SolidByName is the solidity that a layer has by its name alone.
func SolidByName(name string) Solid {
	name = strings.ToLower(strings.TrimSpace(name))
	return Solid{On: name == "solid" || name == "solids" || name == "collision" || name == "collisions"}
}

// With applies the properties solid, plane, one_way and slope. Any of the last three implies the first.
func (s Solid) With(fields Fields) (Solid, error) {
	if value, ok := Lookup(fields, "plane"); ok {
		plane, err := strconv.Atoi(fmt.Sprint(value))
		if err != nil || plane < 0 || plane >= tiles.Planes {
			return s, fmt.Errorf("the property plane is %q; make it a whole number from 0 to %d", fmt.Sprint(value), tiles.Planes-1)
		}
		s.On, s.Plane = true, plane
	}
	if value, ok := Lookup(fields, "one_way"); ok {
		s.OneWay = isTrue(value)
		s.On = s.On || s.OneWay
	}
	if value, ok := Lookup(fields, "slope"); ok {
		s.Slope = isTrue(value)
		s.On = s.On || s.Slope
	}
	if value, ok := Lookup(fields, "solid"); ok {
		s.On = isTrue(value)
	}
	return s, nil
}

// Lookup finds a field whatever its case.
func Lookup(fields Fields, name string) (value any, found bool) {
	best := ""
	for key := range fields {
		if strings.EqualFold(key, name) && key > best {
			best = key
		}
	}
	return fields[best], best != ""
}

// isTrue also reads text, since old maps have no other type of property.
func isTrue(value any) bool {
	text := strings.ToLower(fmt.Sprint(value))
	return text != "false" && text != "0" && text != "no"
}
