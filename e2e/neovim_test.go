package e2e_test

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/e2e/internal/rig"
)

// TestNeovimUsesTheLanguageServer sets Neovim up with the manual's own lines.
func TestNeovimUsesTheLanguageServer(t *testing.T) {
	rig.Require(t, "nvim")
	manual, err := os.ReadFile(filepath.Join(rig.Root(t), "docs", "language-server.md"))
	rig.Check(t, err)
	_, settings, _ := strings.Cut(string(manual), "```lua\n")
	settings, _, _ = strings.Cut(settings, "```")
	dir := filepath.Join(t.TempDir(), "my game")
	rig.Check(t, os.Mkdir(dir, 0o755))
	for name, text := range map[string]string{
		"init.vim.lua": settings,
		"game.cart":    "fc cart 1\n__lua__\n#include main.lua\n__hcscript__\n~Function Bite\n #_CallLua :greet\n~EndFunction\n__objects__\n[object.bat]\ncollide_script = \"Bite\"\n",
		"main.lua":     "function greet()\r\n print(\"🅾️\") spawn(\"bat\")\r\n circ(1,2,3)\r\nend\r\n",
	} {
		rig.Check(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
	rig.Check(t, os.Symlink(rig.Fcon(t), filepath.Join(dir, "fcon")))
	steps, err := filepath.Abs("testdata/neovim.lua")
	rig.Check(t, err)
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	nvim := exec.CommandContext(ctx, "nvim", "--headless", "-n", "-i", "NONE", "-u", "init.vim.lua", "-c", "lua dofile(vim.env.STEPS)", "-c", "qall!")
	nvim.Dir = dir
	nvim.Env = append(os.Environ(), "STEPS="+steps, "PATH="+dir+string(os.PathListSeparator)+os.Getenv("PATH"), "XDG_CACHE_HOME="+dir, "XDG_STATE_HOME="+dir)
	said, err := nvim.CombinedOutput()
	rig.Check(t, err)
	seen, _ := os.ReadFile(filepath.Join(dir, "seen.txt"))
	want := `hover: circ(x,y,[r],[col])
signature: circ(x,y,[r],[col]) 1
completion: bat
outline: greet
references: 2
renamed:  print("🅾️") spawn("moth")
renamed: [object.moth]
diagnostic: 2:scroe
diagnostic: 3:)
mended: 0
definition: game.cart [object.moth]
definition: game.cart ~Function Bite
definition: main.lua function greet()
`
	if diff := cmp.Diff(want, string(seen)); diff != "" {
		t.Errorf("%s\nNeovim said: %s", diff, said)
	}
}
