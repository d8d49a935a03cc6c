package export

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/fc/fc/firmware/export/internal/pack"
	"github.com/fc/fc/internal/files"
)

// maxPlayerBytes is many times the size of any player.
const maxPlayerBytes = 256 << 20

// player is what scripts/build-players leaves in a target's folder.
type player struct {
	// For the web, program is compressed WebAssembly and runtime is its wasm_exec.js.
	program, runtime, notices []byte
}

func readPlayer(fsys files.FS, options Options, t *target) (*player, error) {
	name := t.name
	if options.Editable {
		name = "studio"
	}
	folder, err := options.FindPlayer(name)
	if err != nil {
		return nil, err
	}
	var errs []error
	read := func(name string) []byte {
		data, err := files.ReadRegular(fsys, filepath.Join(folder, name), maxPlayerBytes)
		errs = append(errs, err)
		return data
	}
	p := &player{program: read("player"), notices: read(pack.Notices)}
	if t == web {
		p.runtime = read("wasm_exec.js")
	}
	err = errors.Join(errs...)
	if err == nil && !bytes.HasPrefix(p.program, []byte(t.magic)) {
		err = fmt.Errorf("it is not a program for %s", t.platform)
	}
	if err != nil {
		return nil, fmt.Errorf("the %s player in %s is damaged (%w); install the console again", name, folder, err)
	}
	return p, nil
}
