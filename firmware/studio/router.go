package studio

import (
	"cmp"
	"image"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/chord"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/launcher"
	"github.com/fc/fc/firmware/studio/internal/manual"
	"github.com/fc/fc/firmware/studio/internal/prompt"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// router knows which page shows. It is itself the ui.Page that the studio runs:
// it passes each call to that page, and handles the input that works on all of them.
type router struct {
	ui       *ui.Context
	actions  globalActions
	launcher *launcher.Launcher
	prompt   *prompt.Prompt
	editors  *editors.Page
	manual   *manual.Reader

	// page shows unless inGame is set.
	page   ui.Page
	inGame bool
	// launcherFromEditors is set if the launcher was opened from the editors, so that Esc returns there.
	launcherFromEditors bool
	quitting            bool
	// beforeManual is the page that the manual was opened from. Nil is the editors, which another cart's may replace meanwhile.
	beforeManual ui.Page
}

// globalActions are what the router asks of the rest of the studio.
type globalActions struct {
	run, resume, showLauncher, quit func()
	canResume                       func() bool
	// openFile is given the path of a file that is dropped on the window.
	openFile func(path string)
	// tick is called after the page's own Tick.
	tick func(c *ui.Context)
	// pageHidden is called whenever a page gives way to another, or to the game.
	pageHidden func()
	// redirectTyping sees each event first, and reports whether it took it.
	redirectTyping func(e device.Event) bool
	// keyIgnored is given each press of a key that the editors had no use for.
	keyIgnored func(e device.Event)
}

// setEditors replaces the editors with those of another cart.
func (r *router) setEditors(page *editors.Page) {
	if r.onEditors() {
		r.page = page
	}
	r.editors = page
}

func (r *router) onEditors() bool { return r.page == r.editors }

// editing reports whether the page is one that works on the open cart: the editors or the prompt.
func (r *router) editing() bool { return r.onEditors() || r.page == r.prompt }

func (r *router) showEditors() { r.show(r.editors) }

// showEditor shows the editors at the named tab.
func (r *router) showEditor(name string) {
	r.showEditors()
	r.editors.Show(name)
}

func (r *router) showPrompt() { r.show(r.prompt) }

func (r *router) showLauncher() {
	r.launcherFromEditors = r.onEditors()
	r.show(r.launcher)
}

func (r *router) closeLauncher() {
	r.show(ui.Choose[ui.Page](r.launcherFromEditors, r.editors, r.prompt))
}

func (r *router) showManual() {
	r.beforeManual = ui.Choose(r.onEditors(), nil, r.page)
	r.show(r.manual)
}

func (r *router) closeManual() { r.show(cmp.Or[ui.Page](r.beforeManual, r.editors)) }

func (r *router) showGame() {
	r.hidePage()
	r.inGame = true
}

func (r *router) show(page ui.Page) {
	r.hidePage()
	r.page, r.inGame = page, false
}

func (r *router) hidePage() {
	if r.onEditors() {
		r.editors.Leave()
	}
	r.actions.pageHidden()
	r.ui.ResetInput()
}

// showMessage prints a message at the prompt if that shows, and otherwise in the status bar.
func (r *router) showMessage(message string) {
	if r.page == r.prompt {
		r.prompt.Print(message, ui.Silver)
	} else {
		r.ui.Say("%s", message)
	}
}

// showError is showMessage for an error. It does nothing if err is nil.
func (r *router) showError(err error) {
	switch {
	case err == nil:
	case r.page == r.prompt:
		r.printError(err)
	default:
		r.ui.Fail(shortError(err))
	}
}

func (r *router) printError(err error) { r.prompt.Print(ui.FoldCase(shortError(err).Error()), ui.Pink) }

// Size implements ui.Page.
func (r *router) Size(view image.Point) image.Point { return r.page.Size(view) }

// Tick implements ui.Page.
func (r *router) Tick(c *ui.Context) {
	r.page.Tick(c)
	r.actions.tick(c)
}

// Intercept handles a request to quit, and a command typed on the wrong page, even while a dialog is open.
func (r *router) Intercept(e device.Event) bool {
	if !isQuit(e) {
		return r.actions.redirectTyping(e)
	}
	r.actions.quit()
	return true
}

func isQuit(e device.Event) bool { return e.Kind == device.Close || chord.Is(e, "ctrl-q") }

// Frame implements ui.Page.
func (r *router) Frame(c *ui.Context) {
	switch e := c.Event; {
	case r.inGame || r.quitting:
		// An earlier event of this frame left the page, so this one is not meant for it.
		c.Consume()
	case e.Repeat && e.Key == device.KeyEscape:
		c.Consume()
	case e.Kind == device.Dropped:
		c.Consume()
		r.actions.openFile(e.Text)
	}
	// The page's Frame may switch to another page.
	page, editing, event := r.page, r.editing(), c.Event
	page.Frame(c)
	switch {
	case c.Event.Kind == device.PadDown:
		r.padMenu(c)
	case !editing && page != r.manual:
	case c.Pressed("esc"):
		r.show(ui.Choose[ui.Page](page == r.editors, r.prompt, r.editors))
	case page != r.editors && r.editors.TabKey(c):
		r.showEditors()
	case c.Pressed("ctrl-r"):
		r.actions.run()
	case c.Shortcuts(r.editors.Commands):
	case c.Event.Kind == device.KeyDown:
		r.actions.keyIgnored(event)
	}
}

// padMenu offers a way off the page to someone who has only a gamepad.
func (r *router) padMenu(c *ui.Context) {
	quit := ui.Choice{Text: "Quit", Do: r.actions.quit}
	switch {
	case r.page == r.launcher && c.PadPressed(device.PadB, device.PadBack):
		c.Ask("Leave the console?", ui.Choice{Text: "Stay"}, quit)
	case r.editing() && c.PadPressed(device.PadA, device.PadB, device.PadStart, device.PadBack):
		play := ui.Choice{Text: "Run", Do: r.actions.run}
		if r.actions.canResume() {
			play = ui.Choice{Text: "Back to the game", Do: r.actions.resume}
		}
		c.Ask("Editing needs a keyboard and a mouse.", play, ui.Choice{Text: "Open a cart", Do: r.actions.showLauncher}, quit)
	}
}
