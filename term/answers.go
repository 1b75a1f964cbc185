package term

import (
	"time"

	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
)

const (
	// widthProbe is three characters of ambiguous width. Where the cursor stands
	// after them tells whether the terminal draws such things in one cell or two.
	widthProbe = "─▀●"
	probeCells = 3
	// charsetProbe leaves the cursor where it was if the terminal reads UTF-8. If
	// not, each letter is two printable bytes, which push widthProbe out of its range.
	charsetProbe = "ããããããã\x1b[7D"
)

// firstQueries returns what a terminal is asked along with its first frame.
func (t *Terminal) firstQueries() string {
	var queries string
	if t.askCharset {
		queries += charsetProbe
	}
	t.probing = t.Caps.Charset == cell.Unicode || t.askCharset
	if t.probing {
		queries += widthProbe
	}
	if t.dialect == modern { // the name comes first, since the flags depend on it
		queries += askIdentity + askKeyboard
	}
	return queries
}

// takeAnswer reports whether an event was an answer to one of our queries.
func (t *Terminal) takeAnswer(e input.Event, now time.Time) bool {
	switch e.Kind {
	case input.CursorReport:
		if t.probing {
			t.takeProbe(e.X)
		}
		t.Caps.Answers = true
		t.pacer.answered(now)
	case input.DeviceReport:
		t.pacer.restart()
	case input.VersionReport:
		t.takeIdentity(parseIdentity(e.Text))
	case input.ModelReport:
		if id := modelIdentity(e.X, e.Y); id.name != "" {
			t.takeIdentity(id)
		}
	case input.KeyboardReport:
		t.keyboard.supported = t.dialect == modern
	default:
		t.pacer.heard()
		t.keyboard.heard(e, now)
		return false
	}
	return true
}

func (t *Terminal) takeProbe(column int) {
	t.probing = false
	if t.askCharset && column >= probeCells && column <= 2*probeCells {
		t.Caps.Charset = cell.Unicode
	}
	t.Caps.WideAmbiguous = t.Caps.Charset == cell.Unicode && column > probeCells
}

func (t *Terminal) takeIdentity(id identity) {
	t.Caps.Mosaic = id.drawsMosaic()
	t.keyboard.oldKitty = id.isOldKitty()
}

// awaitAnswers reads until every cursor query is answered, or a time has passed.
func (t *Terminal) awaitAnswers(until time.Time) {
	for len(t.pacer.marks) > 0 && time.Now().Before(until) {
		data, _, err := t.line.wait(until)
		if err != nil {
			return
		}
		now := time.Now()
		for _, e := range t.decoder.Feed(data, now) {
			t.takeAnswer(e, now)
		}
	}
}
