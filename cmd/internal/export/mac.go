package export

import (
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"fmt"
	"hash/crc32"
	"image"
	"io/fs"
	"path"

	"github.com/fc/fc/cmd/internal/bundle"
)

// identifierPrefix also tells an earlier export, which may be replaced, from any other folder.
const identifierPrefix = "fcon.game."

func layMac(g *game) ([]bundle.File, error) {
	app := g.name + ".app"
	files := []bundle.File{
		{Name: app + "/", Mode: fs.ModeDir | 0o755},
		{Name: app + "/Contents/Info.plist", Mode: 0o644, Data: propertyList(g)},
		{Name: app + "/Contents/MacOS/" + g.name, Mode: 0o755, Data: g.player.program},
		{Name: app + "/Contents/Resources/icon.icns", Mode: 0o644, Data: macIcon(cover(g))},
	}
	for _, file := range g.bundle {
		file.Name = path.Join(app, "Contents/Resources", file.Name)
		files = append(files, file)
	}
	return files, nil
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
		{"LSApplicationCategoryType", "public.app-category.games"},
	} {
		fmt.Fprintf(&list, "\t<key>%s</key><string>", entry[0])
		_ = xml.EscapeText(&list, []byte(entry[1])) // a buffer takes everything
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
	for i, icon := range icons(picture, 128, 256, 512) {
		chunks = append(chunks, chunk(fmt.Sprintf("ic%02d", 7+i), icon)...)
	}
	return chunk("icns", chunks)
}
