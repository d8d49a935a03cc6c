// Package exports tests exported games where people run them: on Linux, under
// Wine and in Chromium. It also tests the installed and the packed console.
// `make test-exports` installs what these tests need, and runs them.
package exports
