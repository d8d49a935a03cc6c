// Command delta filters the WebAssembly on its standard input so that it compresses better. delta.js undoes it.
//
// Around each call, Go writes a return address and a branch's depth, which differ a little from those of the
// call before. As differences they repeat. Any other input comes back whole too, since a field is found only by the bytes before it.
package main

import (
	"io"
	"log"
	"os"
)

// The four bytes that come before each field.
const (
	beforeAddress = 0x00_20_01_42 // the end of global.set 0; local.get 1; i64.const
	beforeDepth   = 0x00_21_01_0d // the end of global.get 0; local.set 1; br_if
)

func filter(code []byte) {
	var (
		window  uint32
		address [4]byte
		depth   [1]byte
	)
	for i := 0; i < len(code); {
		window = window<<8 | uint32(code[i])
		i++
		var last []byte
		switch window {
		case beforeAddress:
			last = address[:]
		case beforeDepth:
			last = depth[:]
		}
		for k := 0; k < len(last) && i < len(code); k, i = k+1, i+1 {
			code[i], last[k] = code[i]-last[k], code[i]
		}
	}
}

func main() {
	code, err := io.ReadAll(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	filter(code)
	if _, err := os.Stdout.Write(code); err != nil {
		log.Fatal(err)
	}
}
