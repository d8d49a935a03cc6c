package rig

import (
	"os"
	"os/exec"
	"strings"
)

// OpenChromium shows a page in a window with tabs and menus, whose own shortcuts a headless browser lacks.
func (d *Desktop) OpenChromium(address string) *Window {
	d.t.Helper()
	home := lingeringFolder(d.t)
	args := []string{"--user-data-dir=" + home, "--host-resolver-rules=" + onlyThisMachine, "--start-maximized", "--password-store=basic"}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	for _, flag := range chromiumFlags {
		args = append(args, "--"+flag)
	}
	cmd := exec.Command(findChromium(d.t), append(args, address)...)
	cmd.Env = []string{"HOME=" + home, "DBUS_SYSTEM_BUS_ADDRESS=disabled:"}
	return d.Open(cmd)
}

// OpenFirefox is OpenChromium for Firefox.
func (d *Desktop) OpenFirefox(address string) *Window {
	d.t.Helper()
	cmd, _ := firefoxCommand(d.t, nil, address)
	return d.Open(cmd)
}

// Clipboard is the text on the desktop's clipboard, or "" if there is none.
func (d *Desktop) Clipboard() string {
	text, _ := d.withEnv(exec.Command("xclip", "-out", "-selection", "clipboard")).Output()
	return string(text)
}

// SetClipboard copies text as another program would.
func (d *Desktop) SetClipboard(text string) {
	d.t.Helper()
	cmd := exec.Command("xclip", "-quiet", "-selection", "clipboard")
	cmd.Stdin = strings.NewReader(text)
	d.Start(cmd).Await("xclip's text", func() bool { return d.Clipboard() == text })
}
