package export

import (
	"bytes"
	"fmt"
	"os/exec"
)

// adHocSigner returns a function that seals a Mac application with no certificate, or nil where
// there is no codesign, which every Mac has. Apple Silicon calls a download without a seal damaged.
func adHocSigner() func(app string) error {
	codesign, err := exec.LookPath("codesign")
	if err != nil {
		return nil
	}
	return func(app string) error {
		if output, err := exec.Command(codesign, "--force", "--sign", "-", app).CombinedOutput(); err != nil {
			return fmt.Errorf("codesign: %w: %s", err, bytes.TrimSpace(output))
		}
		return nil
	}
}
