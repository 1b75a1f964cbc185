package store

import (
	"bytes"
	"compress/gzip"
	"io"
	"sync"
)

// packers are used again, as each takes most of a megabyte.
var packers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

// pack returns a finished run's record as it is stored.
func pack(text []byte) []byte {
	var packed bytes.Buffer
	writer := packers.Get().(*gzip.Writer)
	defer packers.Put(writer)
	writer.Reset(&packed)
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
