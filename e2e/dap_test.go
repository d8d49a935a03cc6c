package e2e_test

import (
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

func TestAnEditorDebugsThroughTheAdapter(t *testing.T) {
	rig.Require(t, "node", "npm")
	rig.Output(t, exec.Command(filepath.Join(rig.Root(t), "scripts", "npm-packages")))
	rig.NewDesktop(t).Run("env", "FCON="+rig.Fcon(t), "node", "--test", filepath.Join(rig.Root(t), "e2e", "dap", "dap.test.mjs"))
}
