package rig

import (
	"os"
	"os/exec"
	"path/filepath"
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

// windowPrefs keep Marionette from faking the focus, under which dead keys do nothing, and leave out the welcome that it would have.
const windowPrefs = `
user_pref("remote.prefs.recommended", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("termsofuse.bypassNotification", true);
`

// OpenFirefox is OpenChromium for Firefox.
func (d *Desktop) OpenFirefox(address string) *Window {
	d.t.Helper()
	cmd, home := firefoxCommand(d.t, nil, address)
	Check(d.t, os.WriteFile(filepath.Join(home, "user.js"), []byte(firefoxPrefs+windowPrefs), 0o644))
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
