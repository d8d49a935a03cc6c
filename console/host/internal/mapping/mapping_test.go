package mapping_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/console/host/internal/mapping"
)

func TestBuiltinGoesByProductDriverAndSystem(t *testing.T) {
	for _, c := range []struct{ pad, guid, system, want string }{
		{"DualSense", "030000004c050000e60c000000000000", "windows", "x:b0,a:b1,b:b2,y:b3"},
		{"DualSense", "050000004c050000e60c000000810000", "linux", "a:b0,b:b1,y:b2,x:b3"},
		{"DualSense, HIDAPI", "030000004c050000e60c000000016800", "linux", ""},
		{"Xbox Series", "050000005e040000130b000009050000", "darwin", "back:b10,start:b11"},
		{"Xbox Series, XInput", "030000005e040000120b000000007801", "windows", ""},
		{"Switch Pro", "030000007e0500000920000000000000", "windows", "back:b8,start:b9"},
		{"another", "03000000790000001100000010010000", "linux", ""},
		{"no GUID", "xinput", "windows", ""},
	} {
		if got := mapping.Builtin(c.guid, c.system); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s on %s: got %q", c.pad, c.system, got)
		}
	}
}

func TestLoadKeepsTheGoodLinesForThePlatform(t *testing.T) {
	const guid = "03000000790000001100000010010000"
	folder := t.TempDir()
	if got, err := mapping.Load(folder, "Linux"); len(got) > 0 || err != nil {
		t.Errorf("with no file: %v, %v", got, err)
	}
	text := "\ufeff# Pads\r\n\r\nnonsense\r\n" + guid + ",Pad,a:b1,platform:Linux,\r\n" + guid + ",Pad,a:b2,platform:Windows,\r\n"
	if err := os.WriteFile(filepath.Join(folder, "gamecontrollerdb.txt"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	got, err := mapping.Load(folder, "Linux")
	if len(got) != 1 || got[guid] != guid+",Pad,a:b1,platform:Linux," || err == nil || !strings.Contains(err.Error(), "gamecontrollerdb.txt:3:") {
		t.Errorf("got %q, %v", got, err)
	}
}
