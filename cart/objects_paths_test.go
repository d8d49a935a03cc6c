package cart_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/cart"
)

func TestPathKeysInTheWrongPlace(t *testing.T) {
	for text, want := range map[string]string{
		"[object.cat]\npaths = true":                    "a.cart:4:1: only a player can have 'paths'; write [player.cat] in place of [object.cat]",
		"[object.cat]\nturn_step = 8":                   "a.cart:4:1: only a player can have 'turn_step'",
		"[player.cat]\nturn_step = 65":                  "a.cart:4:13:",
		"[object.cat]\nreach = 8":                       "a.cart:4:1: 'reach' is for a plane switch",
		"[object.cat]\ncollide = 2\nreach = 0":          "a.cart:5:9:",
		"[player.cat]\npaths = \"yes\"\nturn_step = 16": "a.cart:4:9: 'paths' must be",
	} {
		if _, err := cart.Parse("a.cart", []byte("fc cart 1\n__objects__\n"+text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s\n got %v\nwant %s", text, err, want)
		}
	}
}
