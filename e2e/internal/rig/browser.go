package rig

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"testing"
	"time"
)

// Fields are the parameters of a DevTools command.
type Fields = map[string]any

// Browser is a headless Chromium with one tab and an empty profile. What its
// pages log, throw and fetch goes to Stdout.
type Browser struct {
	*Process
	tools *devtools
}

// NewBrowser starts a browser, with a desktop's window size, that lasts until the test ends.
func NewBrowser(t testing.TB) *Browser {
	t.Helper()
	program := "chromium"
	for _, name := range []string{"google-chrome", "chromium-browser", "chromium"} {
		if _, err := exec.LookPath(name); err == nil {
			program = name
		}
	}
	Require(t, program)
	// Its helpers may outlive it by a moment, and t.TempDir would fail over their files.
	home, err := os.MkdirTemp("", "fc-browser-")
	Check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	cmd := exec.Command(program, "--headless", "--remote-debugging-pipe", "--user-data-dir="+home, "--disable-gpu", "--no-first-run", "--mute-audio", "--log-level=3",
		"--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-dev-shm-usage",
		"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox")
	}
	cmd.Env = []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:"}
	theirInput, requests, err := os.Pipe()
	Check(t, err)
	answers, theirOutput, err := os.Pipe()
	Check(t, err)
	cmd.ExtraFiles = []*os.File{theirInput, theirOutput}
	b := &Browser{Process: Start(t, cmd)}
	_, _ = theirInput.Close(), theirOutput.Close()
	t.Cleanup(func() { _, _ = requests.Close(), answers.Close() })
	b.tools = newDevtools(requests, answers, b.log)

	var tab struct{ TargetID, SessionID string }
	Check(t, b.tools.call("Target.createTarget", Fields{"url": "about:blank"}, &tab))
	Check(t, b.tools.call("Target.attachToTarget", Fields{"targetId": tab.TargetID, "flatten": true}, &tab))
	b.tools.session = tab.SessionID
	for _, domain := range []string{"Runtime", "Page", "Network"} {
		b.Do(domain+".enable", Fields{})
	}
	b.Do("Emulation.setFocusEmulationEnabled", Fields{"enabled": true})
	b.Do("Emulation.setDeviceMetricsOverride", Fields{"width": 1280, "height": 720, "deviceScaleFactor": 1, "mobile": false})
	return b
}

func (b *Browser) log(event message) {
	var params struct {
		Args    []struct{ Value any }
		Request struct{ URL string }
	}
	_ = json.Unmarshal(event.Params, &params)
	switch event.Method {
	case "Runtime.consoleAPICalled":
		for _, arg := range params.Args {
			fmt.Fprintln(&b.Stdout, arg.Value)
		}
	case "Runtime.exceptionThrown":
		fmt.Fprintf(&b.Stdout, "exception %s\n", event.Params)
	case "Network.requestWillBeSent":
		fmt.Fprintf(&b.Stdout, "fetch %.80s\n", params.Request.URL)
	case "Page.frameNavigated":
		fmt.Fprintln(&b.Stdout, "navigated")
	}
}

// Do sends any DevTools command to the tab.
func (b *Browser) Do(method string, params Fields) {
	b.t.Helper()
	Check(b.t, b.tools.call(method, params, nil))
}

// BePhone gives the tab a touch screen of that many CSS pixels.
func (b *Browser) BePhone(width, height int) {
	b.t.Helper()
	b.Do("Emulation.setDeviceMetricsOverride", Fields{"width": width, "height": height, "deviceScaleFactor": 2, "mobile": true})
	b.Do("Emulation.setTouchEmulationEnabled", Fields{"enabled": true, "maxTouchPoints": 5})
}

// Prepare runs a script at the start of each later page.
func (b *Browser) Prepare(script string) {
	b.t.Helper()
	b.Do("Page.addScriptToEvaluateOnNewDocument", Fields{"source": script})
}

// Visit loads a page afresh, and skips the output of earlier ones.
func (b *Browser) Visit(address string) {
	b.t.Helper()
	for _, next := range []string{"about:blank", address} {
		b.Do("Page.navigate", Fields{"url": next})
		b.Expect("navigated\n")
	}
}

// Eval runs JavaScript in the page, and decodes its value into result unless that is nil.
func (b *Browser) Eval(script string, result any) {
	b.t.Helper()
	var reply struct {
		Result           struct{ Value json.RawMessage }
		ExceptionDetails json.RawMessage
	}
	Check(b.t, b.tools.call("Runtime.evaluate", Fields{"expression": script, "returnByValue": true, "awaitPromise": true}, &reply))
	if reply.ExceptionDetails != nil {
		b.t.Fatalf("%s: %s", script, reply.ExceptionDetails)
	}
	if result != nil {
		Check(b.t, json.Unmarshal(reply.Result.Value, result))
	}
}

// Is reports whether a JavaScript condition holds.
func (b *Browser) Is(condition string) (holds bool) {
	b.t.Helper()
	b.Eval("!!("+condition+")", &holds)
	return holds
}

// AwaitTrue waits until a JavaScript condition holds.
func (b *Browser) AwaitTrue(condition string) {
	b.t.Helper()
	b.Await(condition, func() bool { return b.Is(condition) })
}

// ProcessorTime is how long the page's thread runs during a call.
func (b *Browser) ProcessorTime(during func()) time.Duration {
	b.t.Helper()
	used := func() (seconds float64) {
		var reply struct {
			Metrics []struct {
				Name  string
				Value float64
			}
		}
		Check(b.t, b.tools.call("Performance.getMetrics", Fields{}, &reply))
		for _, metric := range reply.Metrics {
			if metric.Name == "ThreadTime" {
				seconds = metric.Value
			}
		}
		return seconds
	}
	b.Do("Performance.enable", Fields{})
	before := used()
	during()
	return time.Duration((used() - before) * float64(time.Second))
}

// Box is where an element is, in CSS pixels.
type Box struct{ X, Y, Width, Height float64 }

// Box finds the element that a CSS selector names.
func (b *Browser) Box(selector string) (box Box) {
	b.t.Helper()
	b.Eval(fmt.Sprintf("document.querySelector(%q).getBoundingClientRect().toJSON()", selector), &box)
	return box
}

// Hold keeps a key down during a call. Code is its position, such as "KeyZ", and key what the layout makes of it.
func (b *Browser) Hold(code, key string, during func()) {
	b.t.Helper()
	b.Do("Input.dispatchKeyEvent", Fields{"type": "keyDown", "code": code, "key": key})
	during()
	b.Do("Input.dispatchKeyEvent", Fields{"type": "keyUp", "code": code, "key": key})
}

// Key presses and releases a key.
func (b *Browser) Key(code, key string) {
	b.t.Helper()
	b.Hold(code, key, func() {})
}

// Touch keeps a finger on each of the elements during a call.
func (b *Browser) Touch(during func(), selectors ...string) {
	b.t.Helper()
	var fingers []Fields
	for i, selector := range selectors {
		box := b.Box(selector)
		fingers = append(fingers, Fields{"id": i, "x": box.X + box.Width/2, "y": box.Y + box.Height/2})
	}
	b.Do("Input.dispatchTouchEvent", Fields{"type": "touchStart", "touchPoints": fingers})
	during()
	b.Do("Input.dispatchTouchEvent", Fields{"type": "touchEnd", "touchPoints": []Fields{}})
}

// Click clicks the middle of an element.
func (b *Browser) Click(selector string) {
	b.t.Helper()
	box := b.Box(selector)
	for _, kind := range []string{"mousePressed", "mouseReleased"} {
		b.Do("Input.dispatchMouseEvent", Fields{"type": kind, "x": box.X + box.Width/2, "y": box.Y + box.Height/2, "button": "left", "clickCount": 1})
	}
}

// Capture is what the tab shows, in real pixels.
func (b *Browser) Capture() image.Image {
	b.t.Helper()
	var reply struct{ Data []byte }
	Check(b.t, b.tools.call("Page.captureScreenshot", Fields{"optimizeForSpeed": true}, &reply))
	picture, err := png.Decode(bytes.NewReader(reply.Data))
	Check(b.t, err)
	return picture
}

// AwaitScreen waits until a game's 128x128 screen, as the tab shows it, passes a test.
func (b *Browser) AwaitScreen(what string, shows func(screen *image.RGBA) bool) {
	b.t.Helper()
	b.AwaitTrue(`document.querySelector("canvas")?.style.width`)
	var capture image.Image
	if !b.await(func() bool {
		var density float64
		b.Eval("devicePixelRatio", &density)
		box := b.Box("canvas")
		capture = b.Capture()
		screen := image.NewRGBA(image.Rectangle{Max: Screen})
		for i := range Screen.X * Screen.Y {
			x, y := i%Screen.X, i/Screen.X
			screen.Set(x, y, capture.At(int(density*(box.X+box.Width*(float64(x)+.5)/128)), int(density*(box.Y+box.Height*(float64(y)+.5)/128))))
		}
		return shows(screen)
	}) {
		b.fail(what + "; see " + Keep(b.t, capture))
	}
}
