// Package web runs an App in a browser, as WebAssembly. It is the Go half of the
// host; the JavaScript half is in package page, whose host.js describes the
// object through which the two meet.
package web
