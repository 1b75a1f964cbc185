package fumen

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
)

// A fumen is its signature and then numbers, each written with its lowest digit first.
const (
	signature = "v115@"
	digits    = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	base      = len(digits)

	// A field is runs of cells that differ by the same amount from the page before.
	noChange       = 8
	unchangedField = noChange*cellCount + cellCount - 1

	// Four characters of a comment make one number of five digits.
	commentBase, commentGroup, commentDigits = 96, 4, 5
)

// The flags of a page.
const (
	flagRise = 1 << iota
	flagMirror
	flagColors
	flagComment
	flagNoLock
)

// turnCodes turns a piece's Turns into the format's number, and back.
var turnCodes = [4]int{2, 1, 0, 3}

// anchors has, by Turns, how far the cell that the format names lies from the one that a piece turns around.
var anchors = map[Block][4]Point{
	'O': {0: {0, 1}, 2: {-1, 0}, 3: {-1, 1}},
	'I': {2: {-1, 0}, 3: {0, 1}},
	'S': {0: {0, 1}, 1: {1, 0}},
	'Z': {0: {0, 1}, 3: {-1, 0}},
}

func numberOf(b Block) int { return strings.IndexByte(blocks, byte(b)) }

// escape is JavaScript's function of that name.
func escape(text string) string {
	var out strings.Builder
	for _, unit := range utf16.Encode([]rune(text)) {
		switch {
		case unit > 0xff:
			fmt.Fprintf(&out, "%%u%04X", unit)
		case strings.ContainsRune(digits+"@*_-.", rune(unit)):
			out.WriteByte(byte(unit))
		default:
			fmt.Fprintf(&out, "%%%02X", unit)
		}
	}
	return out.String()
}

// unescape undoes escape. A "%" that begins no escape stands for itself.
func unescape(text string) string {
	var units []uint16
	for text != "" {
		unit, length := uint16(text[0]), 1
		for _, form := range [...]struct {
			lead   string
			length int
		}{{"%u", 6}, {"%", 3}} {
			if !strings.HasPrefix(text, form.lead) || len(text) < form.length {
				continue
			}
			if n, err := strconv.ParseUint(text[len(form.lead):form.length], 16, 16); err == nil {
				unit, length = uint16(n), form.length
			}
		}
		units, text = append(units, unit), text[length:]
	}
	return string(utf16.Decode(units))
}
