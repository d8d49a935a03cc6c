package studio

import (
	"cmp"
	"errors"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/files"
)

// exporter writes one standalone game at a time, in the background.
type exporter struct {
	fsys      files.FS
	export    func(c *cart.Cart, path string) (report string, err error)
	exportFor func(c *cart.Cart, path, target string) (report string, err error)
	// result delivers the outcome of the running export, and is nil if none is running.
	result chan exportResult
	// lastPath is the file that was exported last, which may be overwritten without asking.
	lastPath string
	// waited counts the frames for which the running export has been polled.
	waited int
}

type exportResult struct {
	report string
	err    error
}

func (e *exporter) busy() bool { return e.result != nil }

func (e *exporter) start(c *cart.Cart, path, target string) error {
	export := e.export
	if target != "" {
		export = func(c *cart.Cart, path string) (string, error) { return e.exportFor(c, path, target) }
	}
	native := ending(path) == ".bin"
	if native {
		export = func(c *cart.Cart, path string) (string, error) { return e.exportNative(c, path, target) }
	}
	if export == nil || (native || target != "") && e.exportFor == nil {
		return errors.New("this console cannot export games")
	}
	result := make(chan exportResult, 1)
	e.result, e.lastPath, e.waited = result, path, 0
	go func() {
		report, err := export(c, path)
		result <- exportResult{report, err}
	}()
	return nil
}

// exportNative makes PICO-8's folder game.bin, with an archive for each system, or for the one named.
// A system that fails does not keep the others from being written.
func (e *exporter) exportNative(c *cart.Cart, folder, only string) (report string, err error) {
	if err := e.fsys.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	stem := strings.TrimSuffix(filepath.Base(folder), filepath.Ext(folder))
	var written []string
	for _, target := range ui.Choose(only == "", []string{"linux", "windows", "mac"}, []string{only}) {
		archive := stem + "_" + target + ".zip"
		if _, failure := e.exportFor(c, filepath.Join(folder, archive), target); failure != nil {
			err = cmp.Or(err, failure)
			continue
		}
		written = append(written, archive)
	}
	if written == nil {
		_ = e.fsys.Remove(folder) // A folder that holds anything stays.
		return "", err
	}
	return "wrote " + strings.Join(written, ", ") + " in " + filepath.Base(folder), err
}

// poll returns the result of an export once, when it has finished.
func (e *exporter) poll() (exportResult, bool) {
	select {
	case result := <-e.result:
		e.result = nil
		return result, true
	default:
		return exportResult{}, false
	}
}

func (e *exporter) wait() {
	if e.busy() {
		<-e.result
		e.result = nil
	}
}

func (s *Studio) askExportName() {
	s.ui.AskText("Export the game as (.html plays in a browser):", s.project.SuggestedName()+".html", func(name string) error {
		return s.export(strings.TrimSpace(name))
	})
}

var (
	targetOption = regexp.MustCompile(`(?:^| +)(?:--target|-t)[ =]+(\w+)`)
	// targetEndings has what the export adds to a name for each target.
	targetEndings = map[string]string{"windows": ".exe", "mac": ".app", "web": ".html"}
)

// cutTarget takes "--target linux" out of the export's argument. It completes the name,
// so that the user is asked about the file that will really be written.
func cutTarget(argument string) (name, target string) {
	match := targetOption.FindStringSubmatch(argument)
	if match == nil {
		return argument, ""
	}
	name, target = strings.Trim(strings.Replace(argument, match[0], "", 1), ` "'`), strings.ToLower(match[1])
	if !slices.Contains([]string{".exe", ".app", ".html", ".htm", ".zip", ".bin", ".x86_64"}, ending(name)) && name != "" {
		name += targetEndings[target]
	}
	return name, target
}

func ending(path string) string { return strings.ToLower(filepath.Ext(path)) }

// export writes the cart with its unsaved changes as a standalone game, a cart, a picture or a sound.
func (s *Studio) export(argument string) error {
	name, target := cutTarget(argument)
	if ending(name) == ".wav" && strings.Contains(name, "%d") {
		return errors.New("export one sound at a time: choose it in the sound editor, then export name.wav")
	}
	c, err := s.project.Space.Cart()
	if err != nil {
		first := firstError(err)
		return c.Numbering().Error(&first)
	}
	if err := s.library.CheckName(name); err != nil {
		return err
	}
	if s.exporter.busy() {
		return errors.New("the last export is still under way")
	}
	path := s.library.Path(name)
	write := func() { s.router.showError(s.exportTo(path, target, c)) }
	if s.web == nil && files.Exists(s.library.FS, path) && path != s.exporter.lastPath {
		s.ui.Ask(name+" already exists.", ui.Choice{Text: "Cancel", Key: "esc"}, ui.Choice{Text: "Write over it", Do: write})
		return nil
	}
	write()
	return nil
}

// exportTo writes a cart, a picture or a sound at once, and only starts on a standalone game.
func (s *Studio) exportTo(path, target string, c *cart.Cart) (err error) {
	var content []byte
	switch format := cart.FormatOf(path); {
	case target != "":
		return s.startExport(path, target, c)
	case format != "":
		if err := c.Losses(format).Err(); err != nil {
			return err
		}
		content, err = c.Encode(format, font.ForCover())
	case isPNG(path):
		content, err = s.picture(c, path)
	case ending(path) == ".wav":
		content, err = s.sound(c)
	default:
		return s.startExport(path, "", c)
	}
	if err != nil {
		return err
	}
	return s.writeExport(path, content)
}

func (s *Studio) startExport(path, target string, c *cart.Cart) error {
	if err := s.exporter.start(c, path, target); err != nil {
		return err
	}
	s.router.showMessage("exporting " + filepath.Base(path) + "...")
	return nil
}

func (s *Studio) writeExport(path string, content []byte) error {
	if s.web != nil {
		s.web.downloadFile(filepath.Base(path), content)
		return nil
	}
	if err := s.library.FS.WriteFile(path, content, 0o644); err != nil {
		return err
	}
	s.router.showMessage("wrote " + s.library.Describe(path))
	return nil
}

// slowExport is the number of frames after which an export is taken to be building its player.
const slowExport = 5 * ui.FPS

// reportExport tells the user when an export has finished, or why it has not.
func (s *Studio) reportExport() {
	if !s.exporter.busy() {
		return
	}
	result, done := s.exporter.poll()
	if s.exporter.waited++; !done && s.exporter.waited == slowExport {
		s.router.showMessage("still at it. the first export for a system builds its player, which can take minutes; you can work meanwhile")
	}
	// The user may be elsewhere by now, where a notice soon goes, so the prompt always gets the outcome.
	away := s.router.page != s.router.prompt
	if report := strings.ToLower(strings.TrimSpace(result.report)); report != "" {
		s.router.showMessage(report)
		if away {
			s.router.prompt.Print(report, ui.Silver)
		}
	}
	s.router.showError(result.err)
	if result.err != nil && away {
		s.router.printError(result.err)
	}
}
