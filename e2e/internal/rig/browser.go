package rig

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/fc/fc/internal/dims"
)

// Browser is a headless Chromium with one tab and an empty profile. What its
// pages log, throw and fetch goes to Stdout.
type Browser struct {
	monitor
	tab context.Context
}

const onlyThisMachine = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

var chromiumFlags = []string{
	"disable-gpu", "no-first-run", "mute-audio", "disable-dev-shm-usage",
	"disable-quic", "disable-background-networking", "disable-component-update", "disable-sync",
}

func findChromium(t testing.TB) string {
	t.Helper()
	program := "chromium"
	for _, name := range []string{"google-chrome", "chromium-browser", "chromium"} {
		if _, err := exec.LookPath(name); err == nil {
			program = name
		}
	}
	Require(t, program)
	return program
}

// NewBrowser starts a browser, with a desktop's window size, that lasts until the test ends.
func NewBrowser(t testing.TB) *Browser {
	t.Helper()
	program := findChromium(t)
	home := lingeringFolder(t)
	b := &Browser{monitor: monitor{t: t, name: program}}
	options := []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(program), chromedp.UserDataDir(home), chromedp.CombinedOutput(&b.Stderr),
		chromedp.NoInheritEnv,
		chromedp.Env("HOME="+home, "PATH="+os.Getenv("PATH"), "DBUS_SESSION_BUS_ADDRESS=disabled:", "DBUS_SYSTEM_BUS_ADDRESS=disabled:"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to start as root with its sandbox.
		chromedp.Flag("host-resolver-rules", onlyThisMachine),
		chromedp.Flag("log-level", "3"), chromedp.Flag("headless", true),
	}
	for _, flag := range chromiumFlags {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	b.openTab(allocator)
	return b
}

// openTab gives b its tab, in the browser of parent.
func (b *Browser) openTab(parent context.Context) {
	b.t.Helper()
	tab, closeTab := chromedp.NewContext(parent)
	b.t.Cleanup(closeTab)
	b.tab, b.exited = tab, tab.Done()
	Check(b.t, chromedp.Listen(tab, b.log))
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	run(b, chromedp.EmulateViewport(1280, 720))
}

// lingeringFolder is for a browser, whose child processes may outlive it by a moment. t.TempDir would fail over their files.
func lingeringFolder(t testing.TB) string {
	t.Helper()
	folder, err := os.MkdirTemp("", "fc-browser-")
	Check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(folder) })
	return folder
}

func (b *Browser) log(event any) {
	switch e := event.(type) {
	case *runtime.EventConsoleAPICalled:
		for _, arg := range e.Args {
			var value any
			_ = json.Unmarshal(arg.Value, &value) // An object has no value, and prints as <nil>.
			fmt.Fprintln(&b.Stdout, value)
		}
	case *runtime.EventExceptionThrown:
		details, _ := json.Marshal(e.ExceptionDetails)
		fmt.Fprintf(&b.Stdout, "exception %s\n", details)
	case *network.EventRequestWillBeSent:
		fmt.Fprintf(&b.Stdout, "fetch %.80s\n", e.Request.URL)
	case *page.EventFrameNavigated:
		fmt.Fprintln(&b.Stdout, "navigated")
	}
}

// run performs an action in the tab, and ends the test if it fails or times out.
func run[T any](b *Browser, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.tab, timeout)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	Check(b.t, err)
	return result
}

// call is run for a single DevTools command.
func call[P, R any](b *Browser, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	return run(b, func(ctx context.Context, tab *chromedp.Target) (R, error) { return cdp.Call(ctx, tab, command, params) })
}

// EmulatePhone gives the tab a touch screen of that many CSS pixels.
func (b *Browser) EmulatePhone(width, height int) {
	b.t.Helper()
	run(b, chromedp.EmulateViewport(int64(width), int64(height), chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// Zoom keeps the tab's real pixels at 1280 by 720, as full screen does, and makes a CSS pixel that many of them.
func (b *Browser) Zoom(factor float64) {
	b.t.Helper()
	run(b, chromedp.EmulateViewport(int64(1280/factor), int64(720/factor), chromedp.EmulateScale(factor)))
}

// AddInitScript runs a script at the start of each later page.
func (b *Browser) AddInitScript(script string) {
	b.t.Helper()
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Visit starts to load a page afresh, and skips the output of earlier ones.
func (b *Browser) Visit(address string) {
	b.t.Helper()
	for _, next := range []string{"about:blank", address} {
		call(b, page.Navigate, page.NavigateParams{URL: next})
		b.Expect("navigated\n")
	}
}

// Eval runs JavaScript in the page, and decodes its value into result unless that is nil.
func (b *Browser) Eval(script string, result any) {
	b.t.Helper()
	value := run(b, chromedp.Evaluate[[]byte](script, chromedp.EvalAwaitPromise))
	if result != nil {
		Check(b.t, json.Unmarshal(value, result))
	}
}

// Is reports whether a JavaScript condition holds.
func (b *Browser) Is(condition string) bool {
	b.t.Helper()
	return run(b, chromedp.Evaluate[bool]("!!("+condition+")"))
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
		for _, metric := range call(b, performance.GetMetrics, cdp.Empty{}).Metrics {
			if metric.Name == "ThreadTime" {
				seconds = metric.Value
			}
		}
		return seconds
	}
	call(b, performance.Enable, performance.EnableParams{})
	before := used()
	during()
	return time.Duration((used() - before) * float64(time.Second))
}

// Capture is what the tab shows, in real pixels.
func (b *Browser) Capture() image.Image {
	b.t.Helper()
	screenshot := call(b, page.CaptureScreenshot, page.CaptureScreenshotParams{OptimizeForSpeed: new(true)})
	picture, err := png.Decode(bytes.NewReader(screenshot.Data))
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
			screen.Set(x, y, capture.At(int(density*(box.X+box.Width*(float64(x)+.5)/dims.ScreenSize)), int(density*(box.Y+box.Height*(float64(y)+.5)/dims.ScreenSize))))
		}
		return shows(screen)
	}) {
		b.fail(what + "; see " + SavePNG(b.t, capture))
	}
}
