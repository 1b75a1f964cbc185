package fumen

// Encode returns the fumen of some pages. A comment that is too long is cut.
func Encode(pages []Page) string {
	w := writer{text: []byte(signature)}
	var inherited Page
	for i := range pages {
		page := &pages[i]
		w.field(&inherited.Field, &page.Field)
		hasComment := page.Comment != inherited.Comment
		flags := 0
		for flag, set := range map[int]bool{
			flagRise: page.Rise, flagMirror: page.Mirror, flagColors: i == 0, flagComment: hasComment, flagNoLock: !page.Lock,
		} {
			if set {
				flags |= flag
			}
		}
		w.action(page.Piece, flags)
		if hasComment {
			w.comment(page.Comment)
		}
		inherited = page.sequel()
	}
	return string(w.text)
}

type writer struct {
	text []byte
	// repeatsAt is the place of the digit that counts the present run of unchanged fields, or 0.
	repeatsAt, repeats int
}

func (w *writer) number(n, length int) {
	for range length {
		w.text = append(w.text, digits[n%base])
		n /= base
	}
}

func (w *writer) field(before, now *Field) {
	switch {
	case *before != *now:
		w.repeatsAt = 0
		w.runs(before, now)
	case w.repeatsAt > 0 && w.repeats < base-1:
		w.repeats++
		w.text[w.repeatsAt] = digits[w.repeats]
	default:
		w.number(unchangedField, 2)
		w.repeatsAt, w.repeats = len(w.text), 0
		w.number(0, 1)
	}
}

func (w *writer) runs(before, now *Field) {
	var changes [cellCount]int
	for i := range changes {
		if was, is := *before.cell(i), *now.cell(i); was != is {
			changes[i] = numberOf(is) - numberOf(was)
		}
	}
	start := 0
	for end := 1; end <= cellCount; end++ {
		if end == cellCount || changes[end] != changes[start] {
			w.number((changes[start]+noChange)*cellCount+end-start-1, 2)
			start = end
		}
	}
}

func (w *writer) action(p Piece, flags int) {
	turns, cell := 0, 0
	if p.Kind != Empty {
		anchor := anchors[p.Kind][p.Turns]
		turns = turnCodes[p.Turns]
		cell = (Height-1-p.At.Y-anchor.Y)*Width + p.At.X + anchor.X
	}
	w.number(numberOf(p.Kind)+8*(turns+4*(cell+cellCount*flags)), 3)
}

func (w *writer) comment(text string) {
	text = escape(text)
	text = text[:min(len(text), MaxComment)]
	w.number(len(text), 2)
	for start := 0; start < len(text); start += commentGroup {
		n := 0
		for i := min(start+commentGroup, len(text)) - 1; i >= start; i-- {
			n = n*commentBase + int(text[i]-' ')
		}
		w.number(n, commentDigits)
	}
}
