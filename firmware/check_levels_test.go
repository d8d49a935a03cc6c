package firmware_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware"
)

func TestCheckWarnsOfGroundThatIsNotThere(t *testing.T) {
	const (
		raft = "[object.raft]\ncollide = \"_OCol_Tiled\"\nextra = [1, 2, 1, 1, 2, 3]\n"
		cave = "[level.cave]\nmap = [0, 24, 16, 16]\n"
	)
	for _, c := range [][2]string{
		{raft + "__gff__\n00000101", "a.cart:5:1: warning: the tiled object 'raft' is on plane 1, but none of its tiles has flag 1, so it stops nothing; give sprite 2 that flag"},
		{raft + "__gff__\n00000002", ""},
		{raft + "__lua__\nfset(2,1,true)", ""},
		{raft + "[level.a]\nplace = [{object=\"raft\",extra=[1,2,1,4]}]\n__gff__\n00000002", "a.cart:7:10: warning: the tiled object 'raft' is on plane 4"},
		{"[level.cave]\nmap = [120, 0, 16, 16]", "a.cart:3:8: warning: level 'cave' reaches tile 135, 15, beyond the map, which ends at 127, 63"},
		{"[level.cave]\nmap = [0, 60, 16, 5]", "a.cart:3:8: warning: level 'cave' reaches tile 15, 64, beyond"},
		{"[level.cave]\nmap = [112, 48, 16, 16]", ""},
		{"[level.cave]\nmap = [120, 0, 16, 16]\n__lua__\npoke(0x5f56,0x80,0)", ""},
		{cave, ""},
		{cave + "[object.bat]\nsprite = 147", "a.cart:3:8: warning: level 'cave' reaches into row 36 of the map, which shares its memory with sprite 147"},
		{cave + "[object.bat]\nsprite = 148", ""},
		{cave + "[object.bat]\nsprite = 112\nsize = [1, 2]", "a.cart:3:8: warning: level 'cave' reaches into row 32"},
		{cave + "__map__\n80", "a.cart:3:8: warning: level 'cave' reaches into row 32"},
		{cave + "__lua__\nspr(129,0,0)", "a.cart:3:8: warning: level 'cave' reaches into row 32"},
	} {
		parsed, err := cart.Parse("a.cart", []byte("fc cart 1\n__objects__\n"+c[0]))
		if err != nil {
			t.Fatal(err)
		}
		if got := firmware.Check(parsed).Error(); !strings.HasPrefix(got, c[1]) || c[1] == "" && got != "" {
			t.Errorf("%s\n got %s\nwant %s", c[0], got, c[1])
		}
	}
}
