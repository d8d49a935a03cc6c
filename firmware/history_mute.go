package firmware

import (
	"io"

	"github.com/fc/fc/console"
)

// withMuting gives a config whose output and warnings are dropped while frames are replayed.
func (h *history) withMuting(config console.Config) console.Config {
	if config.Output != nil {
		config.Output = mutingWriter{config.Output, &h.muted}
	}
	if warn := config.Warn; warn != nil {
		config.Warn = func(err error) {
			if !h.muted {
				warn(err)
			}
		}
	}
	return config
}

// mutingWriter drops what is written while muted is set.
type mutingWriter struct {
	io.Writer
	muted *bool
}

func (w mutingWriter) Write(p []byte) (int, error) {
	if *w.muted {
		return len(p), nil
	}
	return w.Writer.Write(p)
}
