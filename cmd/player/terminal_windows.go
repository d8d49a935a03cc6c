package main

import (
	"os"

	"golang.org/x/sys/windows"
)

// attachTerminal sends output to the terminal that started the game, if one did.
// A program without a console window of its own otherwise prints nothing, even for --help.
func attachTerminal() {
	const parentProcess = uintptr(^uint32(0))
	var missing []**os.File
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if _, err := (*stream).Stat(); err != nil {
			missing = append(missing, stream)
		}
	}
	if len(missing) == 0 {
		return
	}
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	if terminal, err := os.OpenFile("CONOUT$", os.O_RDWR, 0); err == nil {
		for _, stream := range missing {
			*stream = terminal
		}
	}
}
