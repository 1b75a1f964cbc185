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

// nextSequence returns the length of the character or escape sequence that b
// starts with, or 0 if the rest of it is still to come.
//
// We ask nothing that is answered by a string (OSC, DCS), so Esc before
// anything but "[" or "O" is the Esc key, and swallows nothing.
func nextSequence(b []byte) int {
	switch {
	case b[0] != esc:
		if !utf8.FullRune(b) {
			return 0
		}
		_, size := utf8.DecodeRune(b)
		return size
	case len(b) == 1:
		return 0
	case b[1] == 'O':
		return fixedLength(b, 3)
	case b[1] != '[':
		return 1
	case bytes.HasPrefix(b, []byte("\x1b[[")): // the Linux console's function keys
		return fixedLength(b, 4)
	case bytes.HasPrefix(b, []byte("\x1b[M")): // an old-style mouse report
		return fixedLength(b, 6)
	}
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

// params are the numbers of a control sequence: fields separated by ";", each
// of parts separated by ":".
type params [][]int

func parseParams(b []byte) params {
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
