package lua_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/lua"
	"github.com/fc/fc/lua/internal/luatest"
)

func TestEveryExampleRuns(t *testing.T) {
	for _, entry := range lua.Reference() {
		t.Run(entry.Name, func(t *testing.T) {
			short := entry.Name[strings.LastIndexAny(entry.Name, ".:")+1:]
			if entry.Signature == "" || !strings.Contains(entry.Example, short) {
				t.Errorf("the entry needs a signature, and an example that uses it: %+v", entry)
			}
			if entry.Topic == "Headcannon script" {
				return // firmware, which has both languages, runs these
			}
			if err := luatest.Start(t, entry.Example).Play(3); err != nil {
				t.Error(source.Report(err))
			}
		})
	}
}
