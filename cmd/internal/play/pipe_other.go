//go:build !unix

package play

func outliveClosedPipes() {}
