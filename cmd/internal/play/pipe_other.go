//go:build !unix

package play

func OutliveClosedPipes() {}
