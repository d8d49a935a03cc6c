package edit

import (
	"cmp"
	"os/exec"
	"runtime"
)

// openers has the program that opens a folder, on the systems where that is not xdg-open.
var openers = map[string]string{"darwin": "open", "windows": "explorer"}

// openFolder starts the desktop's file manager, and does not wait for it.
func openFolder(path string) error {
	cmd := exec.Command(cmp.Or(openers[runtime.GOOS], "xdg-open"), path)
	if err := cmd.Start(); err != nil {
		return err
	}
	// Explorer's exit status is 1 even when it has worked.
	go func() { _ = cmd.Wait() }()
	return nil
}
