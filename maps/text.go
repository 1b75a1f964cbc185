package maps

import (
	"encoding/csv"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// Char is a character of a file.
type Char struct {
	// Plain is its ordinary form: not full-width, and a space for any blank but a tab.
	Plain rune
	// Typed is what a message quotes.
	Typed  rune
	Column int // counted from 1
}

// IsBlank reports whether the character is a space or a tab.
func (c Char) IsBlank() bool { return c.Plain == ' ' || c.Plain == '\t' }

// Chars is a line of a file, or a part of one.
type Chars []Char

// ReadLine returns the characters of a line, without those that take no room.
func ReadLine(line string) Chars {
	chars := make(Chars, 0, len(line))
	column := 0
	for _, typed := range line {
		column++
		plain := typed
		if folded := width.LookupRune(typed).Folded(); folded != 0 {
			plain = folded
		}
		if unicode.IsSpace(plain) && plain != '\t' {
			plain = ' '
		}
		if plain <= unicode.MaxASCII || !unicode.In(plain, unicode.Cf, unicode.Variation_Selector) {
			chars = append(chars, Char{plain, typed, column})
		}
	}
	return chars
}

// String returns the plain form of the characters.
func (c Chars) String() string {
	var text strings.Builder
	for _, char := range c {
		text.WriteRune(char.Plain)
	}
	return text.String()
}

// Count returns how many characters have a plain form that matches.
func (c Chars) Count(matches func(rune) bool) int {
	n := 0
	for _, char := range c {
		if matches(char.Plain) {
			n++
		}
	}
	return n
}

// Indent returns how many blanks stand at the start.
func (c Chars) Indent() int {
	n := 0
	for n < len(c) && c[n].IsBlank() {
		n++
	}
	return n
}

// TrimEnd cuts the blanks from the end.
func (c Chars) TrimEnd() Chars {
	for len(c) > 0 && c[len(c)-1].IsBlank() {
		c = c[:len(c)-1]
	}
	return c
}

// Trim cuts the blanks from both ends.
func (c Chars) Trim() Chars { return c[c.Indent():].TrimEnd() }

// Fields reads a line as a row of a spreadsheet's export, and returns its cells
// without their quotes and outer blanks. A blank cell holds one space.
func (c Chars) Fields(separator rune) ([]Chars, error) {
	if separator != '\t' {
		c = c.TrimEnd()
	}
	reader := csv.NewReader(strings.NewReader(c.String()))
	reader.Comma = separator
	reader.TrimLeadingSpace = separator != '\t'
	texts, err := reader.Read()
	if err != nil {
		return nil, err
	}
	// Each cell's characters stand in the line in order, among quotes and separators.
	fields := make([]Chars, len(texts))
	next := 0
	for i, text := range texts {
		for _, r := range strings.TrimSpace(text) {
			for c[next].Plain != r {
				next++
			}
			fields[i] = append(fields[i], c[next])
			next++
		}
		for next < len(c) && c[next].Plain != separator {
			next++
		}
		if fields[i] == nil {
			fields[i] = Chars{{' ', ' ', c[min(next, len(c)-1)].Column}}
		}
		next++
	}
	return fields, nil
}

// IsWall reports whether a character can be nothing but a wall of a maze.
func IsWall(r rune) bool {
	const firstBox, lastBlock = '\u2500', '\u259f'
	return r >= firstBox && r <= lastBlock || strings.ContainsRune("#%|■▩▦⬛🟦🟫🧱", r)
}
