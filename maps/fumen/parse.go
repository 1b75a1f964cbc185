package fumen

import (
	"errors"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// Parse reads what [Encode] wrote.
func Parse(text string) ([]Page, error) {
	if err := maps.CheckSize(text, maps.MaxBytes); err != nil {
		return nil, err
	}
	code, ok := strings.CutPrefix(strings.TrimSpace(text), signature)
	if !ok {
		return nil, core.Errorf("a fumen begins with %s", signature)
	}
	pages, _, err := readPages(code)
	return pages, err
}

// readPages reads what follows the signature. With an error, it returns the index of the digit at fault.
func readPages(code string) (pages []Page, at int, err error) {
	r := reader{code: code}
	var page Page
	for len(pages) == 0 || r.next < len(code) {
		if len(pages) == MaxPages {
			return nil, r.next, core.Errorf("more than the limit of %d pages", MaxPages)
		}
		r.field(&page.Field)
		r.action(&page)
		if r.err != nil {
			return nil, r.last, core.Errorf("page %d: %w", len(pages)+1, r.err)
		}
		pages = append(pages, page)
		page = page.sequel()
	}
	return pages, 0, nil
}

// reader keeps its first error, and reads only zeros after it.
type reader struct {
	code       string
	last, next int // where the latest number began, and where the next does
	repeats    int // pages to come that leave out their field
	err        error
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) number(length int) (n int) {
	if r.err != nil {
		return 0
	}
	r.last, r.next = r.next, r.next+length
	if r.next > len(r.code) {
		r.fail(errors.New("the fumen is cut off"))
		return 0
	}
	for i := r.next - 1; i >= r.last; i-- {
		digit := strings.IndexByte(digits, r.code[i])
		if digit < 0 {
			r.fail(errNoDigit(rune(r.code[i])))
			return 0
		}
		n = n*base + digit
	}
	return n
}

func errNoDigit(char rune) error { return core.Errorf("%q cannot be part of a fumen", char) }

func (r *reader) field(f *Field) {
	if r.repeats > 0 {
		r.repeats--
		return
	}
	for start := 0; start < cellCount && r.err == nil; {
		run := r.number(2)
		if run == unchangedField && start == 0 {
			r.repeats = r.number(1)
		}
		change, end := run/cellCount-noChange, start+run%cellCount+1
		if change == 0 && end <= cellCount {
			start = end
		}
		for ; start < end; start++ {
			if start == cellCount || !f.cell(start).change(change) {
				r.fail(errors.New("the field is damaged"))
				return
			}
		}
	}
}

// change adds to a block's number, and reports false if no block has the sum.
func (b *Block) change(by int) bool {
	n := numberOf(*b) + by
	if n < 0 || n >= len(blocks) {
		return false
	}
	*b = Block(blocks[n])
	return true
}

func (r *reader) action(page *Page) {
	n := r.number(3)
	kind, turns, cell, flags := Block(blocks[n%8]), turnCodes[n/8%4], n/32%cellCount, n/32/cellCount
	page.Rise, page.Mirror, page.Lock = flags&flagRise != 0, flags&flagMirror != 0, flags&flagNoLock == 0
	if kind != Empty {
		anchor := anchors[kind][turns]
		page.Piece = Piece{kind, turns, Point{cell%Width - anchor.X, Height - 1 - cell/Width - anchor.Y}}
		if !page.Piece.isInField() {
			r.fail(core.Errorf("the %c lies outside the field", kind))
		}
	}
	if flags&flagComment != 0 {
		page.Comment = r.comment()
	}
}

func (r *reader) comment() string {
	text, group := make([]byte, r.number(2)), 0
	for i := range text {
		if i%commentGroup == 0 {
			group = r.number(commentDigits)
		}
		text[i] = byte(' ' + group%commentBase)
		group /= commentBase
	}
	return unescape(string(text))
}
