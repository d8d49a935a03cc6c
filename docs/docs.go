// Package docs is the manual, for the studio to show.
package docs

import "embed"

// Pages has the manual's Markdown and the tutorial's pictures. The other pictures would make the web page too large.
//
//go:embed *.md images/tutorial-*.png
var Pages embed.FS
