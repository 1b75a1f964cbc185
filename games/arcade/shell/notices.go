package shell

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// notices is what the player is told in the place of the hint line.
type notices struct {
	// The text is made when it is drawn, as the terminal may yet say that it shows Chinese.
	text  func() string
	color cell.Color
	left  int // ticks
	// untilKey says that the next key or click takes it away.
	untilKey bool
	// isTrue, if set, takes it away by returning false.
	isTrue func() bool

	notSaving bool
}

func (n *notices) advance(ticks int) {
	n.left = max(n.left-ticks, 0)
	if n.left > 0 && n.isTrue != nil && !n.isTrue() {
		n.left = 0
	}
}

func (n *notices) idle() int {
	if n.left == 0 {
		return core.Never
	}
	return n.left
}

func (sh *Shell) notify(color cell.Color, seconds int, text func() string) {
	n := &sh.notices
	n.text, n.color, n.left = text, color, seconds*core.Second
	n.untilKey, n.isTrue = false, nil
}

// Tell shows a message for a few seconds.
func (sh *Shell) Tell(m cell.Msg, args ...any) {
	sh.notify(cell.Text, 3, func() string { return sh.Say(m, args...) })
}

// TellWhile is Tell for something that the terminal's answers may yet prove wrong.
func (sh *Shell) TellWhile(isTrue func() bool, m cell.Msg) {
	if isTrue() {
		sh.Tell(m)
		sh.notices.isTrue = isTrue
	}
}

// Announce shows a message that takes time to read or to copy.
func (sh *Shell) Announce(m cell.Msg, args ...any) {
	sh.notify(cell.Accent, 12, func() string { return sh.Say(m, args...) })
}

// Answer is Announce for what the player has just asked for. It goes as soon as they move on.
func (sh *Shell) Answer(m cell.Msg, args ...any) {
	sh.Announce(m, args...)
	sh.notices.untilKey = true
}

// Alert shows bad news, for longer.
func (sh *Shell) Alert(m cell.Msg, args ...any) {
	sh.notify(cell.Red, 6, func() string { return sh.Say(m, args...) })
}

// Complain shows why something that the player just asked for did not happen.
func (sh *Shell) Complain(err error) {
	sh.notify(cell.Red, 6, func() string { return sh.Explain(err) })
}

// Warn is Complain for a problem that is also printed once the terminal is restored.
func (sh *Shell) Warn(err error) {
	sh.tasks.addWarning(err)
	sh.Complain(err)
}

// Warnings returns what Warn and Write have reported. Call it after Close.
func (sh *Shell) Warnings() []error { return slices.Clone(sh.tasks.warnings) }

// PrintAtExit keeps a line to be printed once the terminal is restored, where it is easy to copy.
func (sh *Shell) PrintAtExit(line string) {
	const kept = 50
	if !slices.Contains(sh.exitLines, line) {
		sh.exitLines = append(sh.exitLines[max(len(sh.exitLines)+1-kept, 0):], line)
	}
}

// Copy asks the terminal to put a text on the clipboard. A PC console has none, and would show the request.
func (sh *Shell) Copy(text string) {
	if sh.Look(nil).Charset != cell.Console {
		sh.terminal.Copy(text)
	}
}

// ExitLines returns what PrintAtExit has kept.
func (sh *Shell) ExitLines() []string { return sh.exitLines }

// ClearNotice takes the message away at once.
func (sh *Shell) ClearNotice() { sh.notices.left = 0 }

// SetNotSaving says why the player's games cannot be saved or, for nil, that they can again.
// It may be called from any goroutine.
func (sh *Shell) SetNotSaving(cause error) {
	sh.Post(func() {
		if cause != nil {
			sh.Complain(core.Errorf("not saving: %w", cause))
		} else if sh.notices.notSaving {
			sh.Tell("Saving works again, and nothing was lost.")
		}
		sh.notices.notSaving = cause != nil
	})
}

// ExplainInFull returns an error in the player's language, to be printed.
func (sh *Shell) ExplainInFull(err error) string { return sh.explainIn(sh.Language(), err) }

func (sh *Shell) explainIn(language string, err error) string {
	if sh.Reword != nil {
		err = sh.Reword(err)
	}
	return locale.Explain(locale.Catalog(language, sh.Games...), err)
}

// Explain returns the first line of an error as a sentence that the terminal can show.
func (sh *Shell) Explain(err error) string {
	language := sh.Language()
	if sh.Look(nil).Messages == nil {
		language = locale.English
	}
	line, _, _ := strings.Cut(sh.explainIn(language, err), "\n")
	word, _, _ := strings.Cut(line, " ")
	if strings.ContainsAny(word, `./\`) { // a file's name keeps its case
		return line
	}
	first, size := utf8.DecodeRuneInString(line)
	return string(unicode.ToUpper(first)) + line[size:]
}

func (sh *Shell) drawBottomLine(window cell.Canvas) {
	row := window.Sub(0, window.H-1, window.W, 1)
	switch {
	case sh.tasks.isSlow():
		sh.line.Draw(row, []ui.Hint{{Keys: sh.Say("Opening...")}, sh.BackHint()})
	case sh.notices.left > 0:
		sh.line.Draw(row, nil)
		sh.notices.draw(window)
	case sh.notices.notSaving:
		row.W = row.TextRight(row.W, 0, row.Format(" {} ", cell.Msg("NOT SAVING")), row.Solid(cell.Red)) - 1
		fallthrough
	default:
		sh.line.Draw(row, sh.Top().Hints())
	}
}

func (n *notices) draw(window cell.Canvas) {
	const maxRows = 3
	text := n.text()
	rows := min(ui.ParagraphHeight(window, window.W, text), maxRows)
	c := window.Sub(0, window.H-rows, window.W, rows)
	c.Clear()
	for y := range rows {
		var line string
		line, text = c.Wrap(text, c.W)
		c.TextCenter(y, line, ui.Strong(n.color))
	}
}
