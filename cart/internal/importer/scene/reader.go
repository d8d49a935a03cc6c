package scene

import (
	"errors"
	"fmt"
	"image"
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
)

const (
	// maxBytes bounds the pictures and tiles that are unpacked or drawn for one included file.
	maxBytes = 512 << 20
	// maxImageSide is the side of the largest level, and maxImagePixels 8,192 by 4,096.
	maxImageSide   = 1 << 15
	maxImagePixels = 1 << 25
)

// Reader gives a format's reader the files that it refers to, and bounds the memory that it takes.
type Reader struct {
	// ReadFile reads a file by its path, with slashes, from the included file's folder.
	ReadFile func(name string) ([]byte, error)
	// Decode reads a picture of any format.
	Decode func(r *Reader, data []byte) (*image.NRGBA, error)

	images map[string]*image.NRGBA
	spent  int64
}

// Resolve is the path of a file that the file at from refers to.
func Resolve(from, name string) string {
	name = strings.ReplaceAll(name, `\`, "/")
	if isAbsolute(name) {
		return name
	}
	return path.Join(path.Dir(from), name)
}

func isAbsolute(name string) bool { return path.IsAbs(name) || len(name) > 1 && name[1] == ':' }

// Open reads a file. What says which sort it is, for messages.
func (r *Reader) Open(what, name string) ([]byte, error) {
	if isAbsolute(name) {
		return nil, fmt.Errorf("%s %s: an absolute path is not allowed; move the file into the cart's folder and choose it again", what, name)
	}
	data, err := r.ReadFile(name)
	switch {
	case errors.Is(err, fs.ErrNotExist) && !strings.HasSuffix(err.Error(), "?"):
		return nil, fmt.Errorf("%s %s: %w; put it there, or choose it again in the editor", what, name, err)
	case err != nil:
		return nil, fmt.Errorf("%s %s: %w", what, name, err)
	}
	return data, nil
}

// Image reads a picture once, however often it is asked for. The caller must not change it.
func (r *Reader) Image(name string) (*image.NRGBA, error) {
	if img := r.images[name]; img != nil {
		return img, nil
	}
	data, err := r.Open("the picture", name)
	if err != nil {
		return nil, err
	}
	img, err := r.Decode(r, data)
	if err != nil {
		return nil, fmt.Errorf("the picture %s: %w", name, err)
	}
	if r.images == nil {
		r.images = map[string]*image.NRGBA{}
	}
	r.images[name] = img
	return img, nil
}

// Spend counts memory, or as much work, before it is taken.
func (r *Reader) Spend(bytes int64) error {
	r.spent += bytes
	if bytes < 0 || bytes > maxBytes || r.spent > maxBytes {
		return fmt.Errorf("its pictures and tiles unpack to more than %d MiB; make it smaller, or split it", maxBytes>>20)
	}
	return nil
}

// NewImage makes a transparent picture.
func (r *Reader) NewImage(bounds image.Rectangle) (*image.NRGBA, error) {
	width, height := int64(bounds.Dx()), int64(bounds.Dy())
	if min(width, height) < 0 || max(width, height) > maxImageSide || width*height > maxImagePixels {
		return nil, fmt.Errorf("a picture of %dx%d pixels is too large: the limit is %d million pixels; make it smaller", width, height, maxImagePixels/1_000_000)
	}
	const overhead = 128
	if err := r.Spend(4*width*height + overhead); err != nil {
		return nil, err
	}
	return image.NewNRGBA(bounds), nil
}

// Unpack reads so many bytes of a stream, and never unpacks more. Packed is the
// length of the stream's source, which bounds what it can hold.
func (r *Reader) Unpack(stream io.Reader, packed int, size int64) ([]byte, error) {
	const maxDeflateRatio = 1032
	if size > int64(packed)*maxDeflateRatio {
		return nil, Damaged("its compressed data is too short")
	}
	if err := r.Spend(size); err != nil {
		return nil, err
	}
	data := make([]byte, size)
	if _, err := io.ReadFull(stream, data); err != nil {
		return nil, Damaged("compressed data: %v", err)
	}
	// Reading on to the end checks the checksum.
	if _, err := io.ReadFull(stream, make([]byte, 1)); err == nil {
		return nil, Damaged("its compressed data is longer than its stated size")
	} else if !errors.Is(err, io.EOF) {
		return nil, Damaged("compressed data: %v", err)
	}
	return data, nil
}

// Damaged is the error of a file that its own program would not have written.
func Damaged(format string, args ...any) error {
	return fmt.Errorf("it is damaged or cut short (%s); save it again", fmt.Sprintf(format, args...))
}

// CheckVersion refuses a file whose major version is past the newest that is known.
func CheckVersion(program, version string, newest int) error {
	var major int
	if _, err := fmt.Sscanf(version, "%d", &major); err == nil && major > newest {
		return fmt.Errorf("it is of %s format %.20s, and this console reads %d.x; update the console, or save it from an older %s", program, version, newest, program)
	}
	return nil
}

// CheckSize refuses a level or a layer that no map can hold. The size is in pixels.
func CheckSize(size image.Point) error {
	const side = dims.SpriteSize
	if size.X < 1 || size.Y < 1 {
		return Damaged("it has no size")
	}
	if tiles.CheckSize((size.X+side-1)/side, (size.Y+side-1)/side) != nil {
		return fmt.Errorf("too many tiles: it is %dx%d pixels, and a map has at most %d tiles of 8x8 a side and %d in all; split it into smaller levels",
			size.X, size.Y, tiles.MaxSide, tiles.MaxArea)
	}
	return nil
}
