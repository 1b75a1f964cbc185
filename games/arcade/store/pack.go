package store

import (
	"bytes"
	"compress/gzip"
	"io"
)

// pack returns a finished run's record as it is stored.
func pack(text []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	// Writing to memory cannot fail.
	_, _ = writer.Write(text)
	_ = writer.Close()
	return packed.Bytes()
}

// Unpack returns as much of a finished run's record as can be read. A record that is
// cut short says so itself when it is parsed.
func Unpack(packed []byte) []byte {
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return packed
	}
	text, _ := io.ReadAll(reader)
	return text
}
