package exports_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/fc/fc/e2e/internal/rig"
)

// BenchmarkExport times fcon export, and reports the size of what it writes.
func BenchmarkExport(b *testing.B) {
	require(b)
	rig.Fcon(b) // so that building it is not timed
	for _, name := range []string{"game", "game.exe", "game.html", "game.zip"} {
		b.Run(name, func(b *testing.B) {
			var out string
			for b.Loop() {
				out = export(b, "chase", name)
			}
			info, err := os.Stat(out)
			rig.Check(b, err)
			b.ReportMetric(float64(info.Size())/1e6, "MB")
		})
	}
}

// BenchmarkChromium plays each playthrough in real time, with sound. It reports
// the frame rate, and how much of a sixtieth of a second the page spends on a
// frame: by the clock, and as all the processor time of the page's thread, which
// other work on the machine disturbs less.
func BenchmarkChromium(b *testing.B) {
	require(b)
	const sixtieth = 1000.0 / 60
	for _, p := range playthroughs(b) {
		b.Run(p.cart, func(b *testing.B) {
			browser, page := rig.NewBrowser(b), export(b, p.cart, "game.html")
			browser.AddInitScript(string(read(b, "testdata/stopwatch.js")))
			var ticks []struct{ At, Took, Frames float64 }
			var busy time.Duration
			for b.Loop() {
				browser.Visit(p.address(b, page, 0))
				browser.AwaitTrue(`document.body?.dataset.state == "playing"`)
				browser.Key("KeyB", "b")
				browser.Eval("ticks = []", nil)
				busy = browser.ProcessorTime(func() {
					// Polling takes time from the game, so it is done seldom.
					time.Sleep(time.Duration(p.frames) * time.Second / 60)
					browser.Await("the last frame", func() bool {
						time.Sleep(time.Second)
						return browser.Is(`document.body.dataset.state == "ended"`)
					})
				})
				browser.Eval("ticks", &ticks)
			}
			var ran, took float64
			var shares []float64
			for _, tick := range ticks[1:] {
				ran, took = ran+tick.Frames, took+tick.Took
				shares = append(shares, 100*tick.Took/tick.Frames/sixtieth)
			}
			slices.Sort(shares)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*ran/(ticks[len(ticks)-1].At-ticks[0].At), "fps")
			b.ReportMetric(100*took/ran/sixtieth, "mean-%frame")
			b.ReportMetric(shares[len(shares)*99/100], "p99-%frame")
			b.ReportMetric(100*busy.Seconds()*60/ran, "cpu-%frame")
		})
	}
}

// BenchmarkLauncher opens the console's page from a file in Chromium. It reports the page's size, and the time from
// the start of loading until the launcher is drawn: by the page's clock, and as the processor time of its thread.
func BenchmarkLauncher(b *testing.B) {
	const noteTheTime = `shown = new Promise((resolve) => new MutationObserver(() => {
		if (document.body?.dataset.state == "playing") resolve(performance.now())
	}).observe(document, {subtree: true, attributeFilter: ["data-state"]}))`
	page, browser := studioPage(b), rig.NewBrowser(b)
	var shown, busy float64
	for b.Loop() {
		// A new tab has its own process, and so nothing compiled.
		tab := browser.NewTab()
		tab.AddInitScript(noteTheTime)
		tab.Visit("file://" + filepath.Dir(page))
		var at float64
		busy += 1000 * tab.ProcessorTime(func() {
			tab.Visit("file://" + page)
			tab.Eval("shown", &at)
		}).Seconds()
		shown += at
		tab.Visit("about:blank")
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(read(b, page)))/1e6, "MB")
	b.ReportMetric(shown/float64(b.N), "ms-to-launcher")
	b.ReportMetric(busy/float64(b.N), "cpu-ms")
}
