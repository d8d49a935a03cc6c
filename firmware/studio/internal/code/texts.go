package code

import "github.com/fc/fc/firmware/studio/internal/work"

// MainText is the text to which a section's tab leads, or nil.
func (e *Editor) MainText(section string) *work.Text { return e.mainText(section) }
