package fumen

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// anySignature finds a fumen of any version, whose "@" a link may have escaped. Its first letter
// only tells a viewer how to show it.
func anySignature() *regexp.Regexp { return regexp.MustCompile(`(?i)[vmd](1[01][05])(?:@|%(?:25)?40)`) }

// IsCode reports whether a text holds a fumen, sound or not.
func IsCode(text string) bool {
	return strings.ContainsAny(text, "@%") && anySignature().MatchString(text)
}

// Decode reads a map as people write it: a fumen, bare or in a link, or a field in rows of letters.
func Decode(text string) ([]Page, error) {
	if err := maps.CheckSize(text, maps.MaxBytes); err != nil {
		return nil, err
	}
	lines := splitLines(text)
	signature := anySignature()
	var pages []Page
	for i, line := range lines {
		plain := line.String()
		for _, found := range signature.FindAllStringSubmatchIndex(plain, 2) {
			if key, _ := cutKey(line); key == commentKey {
				break
			}
			begins, ends := utf8.RuneCountInString(plain[:found[0]]), utf8.RuneCountInString(plain[:found[1]])
			version := plain[found[2]:found[3]]
			switch {
			case pages != nil:
				return nil, core.ErrorAt(i+1, line[begins].Column, "a second fumen: a map holds only one")
			case version != "115":
				return nil, core.ErrorAt(i+1, line[begins].Column, "this fumen is of version %s: save it again in a viewer, as version 115", version)
			}
			var err error
			if pages, err = decodeCode(lines, i, ends); err != nil {
				return nil, err
			}
		}
	}
	if pages != nil {
		return pages, nil
	}
	return decodeRows(lines)
}

func splitLines(text string) (lines []maps.Chars) {
	// A terminal pastes line ends as carriage returns.
	for line := range strings.SplitSeq(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		lines = append(lines, maps.ReadLine(line).Trim())
	}
	return lines
}

// code is the digits of a fumen, with where each stands in the file.
type code struct {
	digits []byte
	places []core.Mistake
}

// decodeCode reads the fumen that begins at a character of a line. Mail and editors wrap long
// lines, so it goes on over those that hold nothing else.
func decodeCode(lines []maps.Chars, first, from int) ([]Page, error) {
	var c code
	rest := c.take(lines[first][from:], first+1)
	for i := first + 1; i < len(lines) && len(rest) == 0 && len(lines[i]) > 0; i++ {
		longer := c
		if len(longer.take(lines[i], i+1)) > 0 {
			break
		}
		c = longer
	}
	pages, at, err := readPages(string(c.digits))
	if err == nil && (len(rest) == 0 || endsCode(rest[0].Plain)) {
		return pages, nil
	}
	if len(rest) > 0 && !endsCode(rest[0].Plain) {
		return nil, core.Mistake{Line: first + 1, Column: rest[0].Column, Cause: errNoDigit(rest[0].Typed)}
	}
	mistake := core.Mistake{Line: first + 1}
	if len(c.places) > 0 {
		mistake = c.places[min(at, len(c.places)-1)]
	}
	mistake.Cause = err
	return nil, mistake
}

// endsCode reports whether a character can follow a fumen, in a link or in a sentence.
func endsCode(char rune) bool { return strings.ContainsRune(" \t&#\"'`<>)]|,;.。", char) }

// take adds the digits at the start of a line, and returns what follows them.
func (c *code) take(line maps.Chars, number int) (rest maps.Chars) {
	for len(line) > 0 {
		char, length := unescapeLink(line)
		switch {
		case strings.ContainsRune(digits, char):
			c.digits = append(c.digits, byte(char))
			c.places = append(c.places, core.Mistake{Line: number, Column: line[0].Column})
		case char != '?': // viewers put one in wherever a line may break
			return line
		}
		line = line[length:]
	}
	return nil
}

// unescapeLink returns the first character of a line, which a link may have escaped once or twice,
// and how many characters stand for it.
func unescapeLink(line maps.Chars) (char rune, length int) {
	char, length = line[0].Plain, 1
	for char == '%' && length+2 <= len(line) {
		n, err := strconv.ParseUint(line[length:length+2].String(), 16, 8)
		if err != nil {
			break
		}
		char, length = rune(n), length+2
	}
	return char, length
}

// Canonical returns the text that records hold of a map.
func Canonical(text string) (string, error) {
	pages, err := Decode(text)
	if err != nil {
		return "", err
	}
	code := Encode(pages) + "\n"
	return code, maps.CheckSize(code, maps.MaxBytes)
}

// Resembles scores from 0 to 100 how much a text looks like a map of this kind.
func Resembles(text string) int {
	if IsCode(text) {
		return 100
	}
	var rows, others, strays int // the last are others that follow a row
	var seen []Block
	for _, line := range splitLines(text) {
		cells, ok := readCells(line)
		if key, _ := cutKey(line); key != "" || len(line) == 0 {
			continue
		}
		if !ok || len(cells) != Width {
			others++
			strays += min(rows, 1)
			continue
		}
		rows++
		seen = append(seen, cells...)
	}
	// Full rows of letters are another game's board, and walls around something strange are a maze.
	if !slices.Contains(seen, Empty) || strays > 0 && strings.Contains(text, "##") {
		return 0
	}
	return 99 * rows / max(rows+others-1, rows) // one other line is a title
}
