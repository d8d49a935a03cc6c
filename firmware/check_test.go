package firmware_test

import (
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware"
)

func TestCheckWarnsOfPlacementsThatCountFromTheLevel(t *testing.T) {
	const level = "fc cart 1\n__objects__\n[object.owl]\n[level.barn]\nmap = [32, 0, 16, 16]\n"
	for place, want := range map[string]string{
		`{object="owl",x=16,y=100}`:                            "a.cart:6:10: warning: level 'barn' has all its objects outside it; they count from the map's corner, so did you mean x = 272, y = 100?",
		`{object="owl",x=16,y=100},{object="owl",x=272,y=100}`: "",
		`{object="owl",x=272,y=-40}`:                           "",
		``:                                                     "",
	} {
		c, err := cart.Parse("a.cart", []byte(level+"place = ["+place+"]"))
		if err != nil {
			t.Fatal(err)
		}
		if got := firmware.Check(c).Error(); got != want {
			t.Errorf("%s\n got %s\nwant %s", place, got, want)
		}
	}
}
