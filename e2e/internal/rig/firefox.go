package rig

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// firefoxPrefs keep the browser off the network, and send what pages log to standard output.
// Marionette turns off updates, telemetry and the like by itself.
const firefoxPrefs = `
user_pref("marionette.port", 0);
user_pref("devtools.console.stdout.content", true);
user_pref("dom.w3c_touch_events.enabled", 1);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.normandy.enabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.startup.page", 0);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
`

// Firefox is a headless Firefox with an empty profile, driven by its Marionette protocol, which
// is WebDriver's commands as length-prefixed JSON. What its pages log goes to Stdout.
type Firefox struct {
	*Process
	connection net.Conn
	replies    *bufio.Reader
}

// object is a JSON object.
type object = map[string]any

// firefoxCommand starts Firefox with a new profile, which is also its home.
func firefoxCommand(t testing.TB, env []string, arg string) (cmd *exec.Cmd, home string) {
	t.Helper()
	program := "firefox-esr"
	if _, err := exec.LookPath(program); err != nil {
		program = "firefox"
	}
	Require(t, program)
	home = lingeringFolder(t)
	Check(t, os.WriteFile(filepath.Join(home, "user.js"), []byte(firefoxPrefs), 0o644))
	cmd = Urgent(program, "--marionette", "--no-remote", "--profile", home, arg)
	cmd.Env = append([]string{
		"HOME=" + home, "PATH=" + os.Getenv("PATH"), "DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:",
		"MOZ_CRASHREPORTER_DISABLE=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1", "MOZ_HEADLESS_WIDTH=800", "MOZ_HEADLESS_HEIGHT=500",
	}, env...)
	return cmd, home
}

// NewFirefox starts a browser that lasts until the test ends. Env adds to its environment.
func NewFirefox(t testing.TB, env ...string) *Firefox {
	t.Helper()
	cmd, home := firefoxCommand(t, env, "--headless")
	f := &Firefox{Process: Start(t, cmd)}
	var port []byte
	f.Await("Marionette's port", func() bool {
		port, _ = os.ReadFile(filepath.Join(home, "MarionetteActivePort"))
		return len(port) > 0
	})
	var err error
	f.connection, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	Check(t, err)
	t.Cleanup(func() { _ = f.connection.Close() })
	f.replies = bufio.NewReader(f.connection)
	f.receive() // its greeting
	f.command("NewSession", object{"timeouts": object{"script": timeout.Milliseconds()}})
	return f
}

func (f *Firefox) receive() []byte {
	f.t.Helper()
	Check(f.t, f.connection.SetReadDeadline(time.Now().Add(timeout)))
	var length int
	_, err := fmt.Fscanf(f.replies, "%d:", &length)
	Check(f.t, err)
	message := make([]byte, length)
	_, err = io.ReadFull(f.replies, message)
	Check(f.t, err)
	return message
}

func (f *Firefox) command(name string, params object) json.RawMessage {
	f.t.Helper()
	message, err := json.Marshal([]any{0, 1, "WebDriver:" + name, params})
	Check(f.t, err)
	_, err = fmt.Fprintf(f.connection, "%d:%s", len(message), message)
	Check(f.t, err)
	var reply [4]json.RawMessage // its kind, the command's number, an error and a result
	Check(f.t, json.Unmarshal(f.receive(), &reply))
	if string(reply[2]) != "null" {
		f.t.Fatalf("%s: %.400s", name, reply[2])
	}
	return reply[3]
}

// Visit loads a page afresh.
func (f *Firefox) Visit(address string) {
	f.t.Helper()
	for _, next := range []string{"about:blank", address} {
		f.command("Navigate", object{"url": next})
	}
}

// Eval runs a JavaScript expression in the page, and decodes its value into result unless that is nil.
func (f *Firefox) Eval(script string, result any) {
	f.t.Helper()
	reply := f.command("ExecuteScript", object{"script": "return " + script})
	Check(f.t, json.Unmarshal(reply, &struct{ Value any }{result}))
}

// AwaitTrue waits until a JavaScript condition holds.
func (f *Firefox) AwaitTrue(condition string) {
	f.t.Helper()
	f.Await(condition, func() (holds bool) {
		f.Eval("!!("+condition+")", &holds)
		return holds
	})
}

// Hold keeps a key down during a call. Firefox works out the key's position from its character.
func (f *Firefox) Hold(_, key string, during func()) {
	f.t.Helper()
	f.act(during, object{"type": "key", "id": "keyboard", "actions": []object{{"type": "keyDown", "value": key}}})
}

// TouchAt keeps a finger on the middle of each box during a call.
func (f *Firefox) TouchAt(during func(), boxes ...Box) {
	f.t.Helper()
	var fingers []object
	for i, box := range boxes {
		x, y := box.centre()
		fingers = append(fingers, object{
			"type": "pointer", "id": fmt.Sprint("finger", i), "parameters": object{"pointerType": "touch"},
			"actions": []object{{"type": "pointerMove", "x": int(x), "y": int(y)}, {"type": "pointerDown", "button": 0}},
		})
	}
	f.act(during, fingers...)
}

func (f *Firefox) act(during func(), sources ...object) {
	f.t.Helper()
	f.command("PerformActions", object{"actions": sources})
	during()
	f.command("ReleaseActions", object{})
}
