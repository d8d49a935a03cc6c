// Package cartlink holds a small cart in the fragment of a link, which a browser sends to no server.
//
// The fragment is "cart=", the format's version, a full stop, and then the cart's name,
// a line feed and its text, as gzip in URL-safe base 64. gzip's checksum shows any damage.
package cartlink

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
)

const (
	// MaxLength is the most characters in a fragment.
	MaxLength = 64_000
	// maxContent keeps a short link from unpacking to a great size.
	maxContent = 4 << 20

	prefix  = "cart="
	version = 1
)

var (
	errDamaged = errors.New("the link is damaged or cut short; ask for it again")
	plainName  = regexp.MustCompile(`^[\pL\pN_][\pL\pN_ -]{0,39}$`)
)

// Is reports whether a fragment is meant to hold a cart.
func Is(fragment string) bool { return strings.HasPrefix(fragment, prefix) }

// Encode returns the fragment, without its "#", for a cart's name and text.
func Encode(name string, content []byte) (string, error) {
	plain := append([]byte(safeName(name)+"\n"), content...)
	if len(plain) > maxContent {
		return "", fmt.Errorf("the cart is too large for a link, which holds %d MB of text at most", maxContent>>20)
	}
	var packed bytes.Buffer
	// Nothing here can fail, with a valid level and a buffer.
	writer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = writer.Write(plain)
	_ = writer.Close()
	fragment := fmt.Sprintf("%s%d.%s", prefix, version, base64.RawURLEncoding.EncodeToString(packed.Bytes()))
	if len(fragment) > MaxLength {
		return "", fmt.Errorf("the cart is too large for a link: it needs %d characters, and the limit is %d", len(fragment), MaxLength)
	}
	return fragment, nil
}

// Decode undoes Encode. The name is safe to use as that of a file.
func Decode(fragment string) (name string, content []byte, err error) {
	number, text, _ := strings.Cut(strings.TrimPrefix(fragment, prefix), ".")
	switch n, _ := strconv.Atoi(number); {
	case n > version:
		return "", nil, errors.New("the link was made by a newer console")
	case n != version:
		return "", nil, errDamaged
	case len(fragment) > MaxLength:
		return "", nil, fmt.Errorf("the link is longer than the limit of %d characters", MaxLength)
	}
	// A link that was sent in a sentence may have taken its punctuation along.
	packed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(strings.TrimRight(text, ".,;:!?)")))
	reader, err := gzip.NewReader(packed)
	if err != nil {
		return "", nil, errDamaged
	}
	plain, err := io.ReadAll(io.LimitReader(reader, maxContent+1))
	if err != nil || len(plain) > maxContent {
		return "", nil, errDamaged
	}
	first, content, _ := bytes.Cut(plain, []byte("\n"))
	return safeName(string(first)), content, nil
}

func safeName(name string) string {
	if plainName.MatchString(name) {
		return name
	}
	return "shared"
}
