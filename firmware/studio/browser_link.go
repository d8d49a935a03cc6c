package studio

import (
	"fmt"
	"strings"

	"github.com/fc/fc/firmware/studio/internal/project"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/cartlink"
)

// share puts a link that holds the cart in the address bar and on the clipboard.
func (w *webPage) share() error {
	content, err := w.encodeFlattened()
	if err != nil {
		return err
	}
	fragment, err := cartlink.Encode(w.project.SuggestedName(), content)
	if err != nil {
		return fmt.Errorf("%w; download or export it instead", err)
	}
	address := w.host.SetFragment(fragment)
	w.linked = w.now()
	w.ui.Copy(address)
	message := "the link is in the address bar, and copied"
	if strings.HasPrefix(address, "file:") {
		message += ". it works only on this computer, as this page is not on a web site"
	}
	w.router.showMessage(message)
	return nil
}

// dropStaleLink clears the address once it no longer holds the open cart, so that a reload does not bring back an older one.
func (w *webPage) dropStaleLink() {
	if w.linked.space != nil && w.linked != w.now() {
		w.linked = cartVersion{}
		w.host.SetFragment("")
	}
}

// openLink opens the cart that a fragment holds, if it holds one, but leaves it to the user to run it.
func (w *webPage) openLink(fragment string) {
	if !cartlink.Is(fragment) {
		return
	}
	w.leaveGameForDialog()
	name, content, err := cartlink.Decode(fragment)
	open := func() (*project.Project, error) {
		return w.library.OpenBundled(project.Bundled{Name: name, Content: content})
	}
	if err == nil {
		_, err = open()
	}
	if err != nil {
		w.ui.Ask(fmt.Sprintf("The cart in the address cannot be opened: %v.", shortError(err)), ui.Choice{Text: "Close", Key: "esc"})
		return
	}
	w.switchProject(open, func() {
		w.linked = w.now()
		w.router.showEditors()
		w.ui.Ask(fmt.Sprintf("This link holds the cart '%s'. It has not been run.", name),
			ui.Choice{Text: "Run it", Do: w.run}, ui.Choice{Text: "Look inside", Key: "esc"})
	})
}
