package play

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

const (
	progressAfter = time.Second
	progressEvery = 200 * time.Millisecond
	eraseLine     = "\r\x1b[K"
)

// progress shows how far a long run has got, on a terminal only.
type progress struct {
	terminal io.Writer
	frames   int
	due      time.Time
	shown    bool
}

func newProgress(out io.Writer, frames int) *progress {
	p := &progress{frames: frames, due: time.Now().Add(progressAfter)}
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.terminal = out
	}
	return p
}

func (p *progress) show(frame int) {
	if p.terminal == nil || time.Now().Before(p.due) {
		return
	}
	p.due, p.shown = time.Now().Add(progressEvery), true
	// The cursor is left at the start, so that the cart's own output covers the line.
	_, _ = fmt.Fprintf(p.terminal, "%sframe %d of %d (%d%%)\r", eraseLine, frame, p.frames, frame*100/p.frames)
}

func (p *progress) clear() {
	if p.shown {
		_, _ = io.WriteString(p.terminal, eraseLine)
	}
}
