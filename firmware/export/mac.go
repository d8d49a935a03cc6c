package export

import (
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/fc/fc/firmware/export/internal/pack"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/files"
)

// identifierPrefix starts the identifier of every exported application. It is
// also how an earlier export, which may be replaced, is told from any other folder.
const identifierPrefix = "fcon.game."

func macFiles(g *game) ([]pack.File, error) {
	app := g.name + ".app"
	contents := []pack.File{
		{Name: app + "/", Mode: fs.ModeDir | 0o755},
		{Name: app + "/Contents/Info.plist", Mode: 0o644, Data: propertyList(g)},
		{Name: app + "/Contents/MacOS/" + g.name, Mode: 0o755, Data: g.player.program},
		{Name: app + "/Contents/Resources/icon.icns", Mode: 0o644, Data: macIcon(cover(g))},
	}
	for _, file := range g.bundle {
		file.Name = path.Join(app, "Contents/Resources", file.Name)
		contents = append(contents, file)
	}
	if g.sign == nil {
		return contents, nil
	}
	return signed(contents, g.sign)
}

// signed returns an application's files as they are once signed. The first is the application's own folder.
func signed(contents []pack.File, sign func(app string) error) ([]pack.File, error) {
	temp, err := os.MkdirTemp("", "fcon-sign-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(temp) }()
	app := filepath.Join(temp, contents[0].Name)
	if _, err := writeApp(files.OrDisk(nil), app, contents); err != nil {
		return nil, err
	}
	if err := sign(app); err != nil {
		return nil, fmt.Errorf("cannot sign the application: %w", err)
	}
	sealed, folder := []pack.File{contents[0]}, os.DirFS(app)
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		file := pack.File{Name: contents[0].Name + name, Mode: 0o644}
		if path.Dir(name) == "Contents/MacOS" {
			file.Mode = 0o755
		}
		file.Data, err = fs.ReadFile(folder, name)
		sealed = append(sealed, file)
		return err
	})
	return sealed, err
}

func propertyList(g *game) []byte {
	var list bytes.Buffer
	list.WriteString(xml.Header + `<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
`)
	for _, entry := range [][2]string{
		{"CFBundleName", g.title},
		{"CFBundleDisplayName", g.title},
		{"CFBundleExecutable", g.name},
		// An identifier takes only ASCII, and a title may have none.
		{"CFBundleIdentifier", fmt.Sprintf("%sg%08x", identifierPrefix, crc32.ChecksumIEEE([]byte(g.title+"\n"+g.cart.Meta.Author)))},
		{"CFBundleIconFile", "icon.icns"},
		{"CFBundlePackageType", "APPL"},
		{"CFBundleInfoDictionaryVersion", "6.0"},
		{"CFBundleVersion", "1"},
		{"LSMinimumSystemVersion", "12.0"}, // as in scripts/build
		{"LSApplicationCategoryType", "public.app-category.games"},
	} {
		fmt.Fprintf(&list, "\t<key>%s</key><string>", entry[0])
		_ = xml.EscapeText(&list, []byte(entry[1])) // Writing to a buffer cannot fail.
		list.WriteString("</string>\n")
	}
	list.WriteString("\t<key>NSHighResolutionCapable</key><true/>\n</dict>\n</plist>\n")
	return list.Bytes()
}

// macIcon is an .icns file: chunks of a type, a length and a PNG, inside one more chunk.
func macIcon(picture *image.RGBA) []byte {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	var chunks []byte
	for i, side := range []int{128, 256, 512} {
		icon := encodePNG(resize(picture, dims.ScreenSize, side))
		chunks = append(chunks, chunk(fmt.Sprintf("ic%02d", 7+i), icon)...)
	}
	return chunk("icns", chunks)
}

// writeApp builds the application in a temporary folder beside path, and then
// renames it into place. The first of the contents is the application's own folder.
func writeApp(fsys files.FS, path string, contents []pack.File) (size int, err error) {
	folders, ok := fsys.(files.RenameFS)
	if !ok {
		return 0, fmt.Errorf("cannot write %s: here a Mac application can be written only as a .zip", path)
	}
	replacing := files.Exists(fsys, path)
	if replacing && !isExportedApp(fsys, path) {
		return 0, fmt.Errorf("cannot write %s: it is there already, and is not an earlier export", path)
	}
	temp, err := folders.MkdirTemp(filepath.Dir(path), ".fcon-*.tmp")
	if err != nil {
		return 0, fmt.Errorf("cannot write %s: %w", path, files.Cause(err))
	}
	defer func() { _ = folders.RemoveAll(temp) }()
	for _, file := range contents[1:] {
		name := filepath.Join(temp, file.Name)
		if err := errors.Join(fsys.MkdirAll(filepath.Dir(name), 0o755), fsys.WriteFile(name, file.Data, file.Mode)); err != nil {
			return 0, err
		}
		size += len(file.Data)
	}
	old := filepath.Join(temp, "old")
	if replacing {
		if err := folders.Rename(path, old); err != nil {
			return 0, err
		}
	}
	err = folders.Rename(filepath.Join(temp, contents[0].Name), path)
	if err != nil && replacing {
		err = errors.Join(err, folders.Rename(old, path))
	}
	return size, err
}

func isExportedApp(fsys files.FS, path string) bool {
	const maxListBytes = 16 << 20
	list, _ := files.ReadRegular(fsys, filepath.Join(path, "Contents", "Info.plist"), maxListBytes)
	return bytes.Contains(list, []byte(identifierPrefix))
}
