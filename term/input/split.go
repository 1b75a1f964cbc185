package input

import (
	"bytes"
	"unicode/utf8"
)

const (
	esc = 0x1b
	// maxSequence is longer than any key, mouse report or answer.
	maxSequence = 128
)

// versionStart begins the only answer that is a string. It ends with Esc and "\".
const versionStart = "\x1bP>|"

// nextSequence returns the length of the character or escape sequence that b
// starts with, or 0 if the rest of it is still to come.
func nextSequence(b []byte) int {
	switch {
	case bytes.HasPrefix(b, []byte(lamAlef)):
		return len(lamAlef)
	case b[0] != esc:
		return characterLength(b)
	case len(b) == 1:
		return 0
	case b[1] == 'O':
		return fixedLength(b, 3)
	case bytes.HasPrefix(b, []byte(versionStart)):
		return versionLength(b)
	case bytes.HasPrefix([]byte(versionStart), b):
		return 0
	case bytes.HasPrefix(b, []byte("\x1b[[")): // the Linux console's function keys
		return fixedLength(b, 4)
	case bytes.HasPrefix(b, []byte("\x1b[M")): // an old-style mouse report
		return fixedLength(b, 6)
	case b[1] == '[':
		return controlLength(b)
	case b[1] < ' ' && b[1] != '\t' && b[1] != '\r': // the Esc key, which swallows no Ctrl+C
		return 1
	case !utf8.FullRune(b[1:]):
		return 0
	}
	return 1 + characterLength(b[1:]) // Alt and a key
}

func characterLength(b []byte) int {
	if !utf8.FullRune(b) {
		return 0
	}
	_, size := utf8.DecodeRune(b)
	return size
}

func controlLength(b []byte) int {
	for i := 2; i < len(b); i++ {
		switch {
		case b[i] < ' ' || b[i] > '~' || i == maxSequence:
			return i // broken off
		case b[i] >= '@' || b[i] == '$': // rxvt ends some keys with "$"
			return i + 1
		}
	}
	return 0
}

func versionLength(b []byte) int {
	for i := len(versionStart); i < len(b); i++ {
		switch {
		case b[i] == esc && i+1 == len(b):
			return 0
		case b[i] == esc && b[i+1] == '\\':
			return i + 2
		case b[i] < ' ' || i == maxSequence:
			return i // broken off
		}
	}
	return 0
}

func fixedLength(b []byte, length int) int {
	for i := 2; i < min(len(b), length); i++ {
		if b[i] < ' ' {
			return i
		}
	}
	if len(b) < length {
		return 0
	}
	return length
}

// splitter cuts a stream of bytes into whole sequences.
type splitter struct{ pending []byte }

// feed calls decode with each sequence that data completes.
func (s *splitter) feed(data []byte, decode func(sequence []byte)) {
	s.pending = append(s.pending, data...)
	rest := s.pending
	for len(rest) > 0 {
		length := nextSequence(rest)
		if length == 0 {
			break
		}
		decode(rest[:length])
		rest = rest[length:]
	}
	s.pending = append(s.pending[:0], rest...)
}

// mayBeKey reports whether the pending bytes are a whole key if no more follow:
// Esc, or Alt and a character that also starts a sequence.
func (s *splitter) mayBeKey() bool {
	return len(s.pending) == 1 && s.pending[0] == esc ||
		len(s.pending) == 2 && s.pending[0] == esc && s.pending[1] < utf8.RuneSelf
}

// flush gives up waiting for the rest of a sequence.
func (s *splitter) flush(decode func(sequence []byte)) {
	if s.mayBeKey() {
		decode(s.pending)
	}
	s.pending = s.pending[:0]
}

// params are the numbers of a control sequence: fields separated by ";", each
// of parts separated by ":".
type params [][]int

func parseParams(b []byte) params {
	if len(b) == 0 { // as for an arrow key, which then allocates nothing
		return nil
	}
	var fields params
	for field := range bytes.SplitSeq(b, []byte(";")) {
		var parts []int
		for part := range bytes.SplitSeq(field, []byte(":")) {
			n := 0
			for _, digit := range part {
				if digit >= '0' && digit <= '9' {
					n = min(n*10+int(digit-'0'), utf8.MaxRune)
				}
			}
			parts = append(parts, n)
		}
		fields = append(fields, parts)
	}
	return fields
}

// at returns one number, or 0 if it was left out.
func (p params) at(field, part int) int {
	if field < len(p) && part < len(p[field]) {
		return p[field][part]
	}
	return 0
}
