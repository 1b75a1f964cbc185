package training

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/fumen"
)

// Page is a page of a fumen, ready to be played.
type Page struct {
	Position
	// Piece is the kind that the page places, or None, and Cells is where.
	Piece   rules.Kind
	Cells   [4]rules.Point
	Comment string
}

// The words with which a quiz's note gives what a fumen has no place for.
const (
	chainedWord = "b2b"
	comboLead   = "combo="
)

// longestQueue bounds the work and the memory for each page.
const longestQueue = 200

func readPages(setup core.Setup) ([]Page, error) {
	source := []fumen.Page{{}}
	if setup.Map != nil {
		var err error
		if source, err = fumen.Parse(setup.Map.Text); err != nil {
			return nil, err
		}
	}
	pages := make([]Page, len(source))
	var placed []rules.Kind // by the pages, in order
	starts := make([]int, len(source))
	for i := range source {
		starts[i] = len(placed)
		if kind := kindOf(byte(source[i].Piece.Kind)); kind != rules.None && source[i].Lock {
			placed = append(placed, kind)
		}
	}
	for i := range source {
		pages[i].Queue = Queue{chosen: placed[starts[i]:], seed: setup.Seed}
		pages[i].read(&source[i])
	}
	return pages, nil
}

func (p *Page) read(source *fumen.Page) {
	for y, row := range &source.Field.Rows {
		for x, block := range row {
			if block != fumen.Empty {
				p.paint(x, y, kindOf(byte(block)))
			}
		}
	}
	p.Piece, p.Comment = kindOf(byte(source.Piece.Kind)), source.Comment
	for i, c := range source.Piece.Cells() {
		p.Cells[i] = rules.Point(c)
	}
	quiz, isQuiz := fumen.ParseQuiz(source.Comment)
	switch {
	case isQuiz:
		p.readQuiz(quiz)
	case p.Piece != rules.None && !source.Lock:
		rest := p.Queue.chosen
		p.Queue.chosen = append([]rules.Kind{p.Piece}, rest[:min(len(rest), longestQueue)]...)
	}
}

func (p *Page) readQuiz(quiz fumen.Quiz) {
	const longestCombo = 1000
	p.Comment = quiz.Note
	p.Queue.chosen, _ = ParsePieces(quiz.Queue[:min(len(quiz.Queue), longestQueue)]) // a quiz has only pieces
	if quiz.Hold != "" {
		p.Held = kindOf(quiz.Hold[0])
	}
	for word := range strings.FieldsSeq(quiz.Note) {
		p.Chained = p.Chained || word == chainedWord
		if count, ok := strings.CutPrefix(word, comboLead); ok {
			combo, _ := strconv.ParseUint(count, 10, 16) // anything else is only a remark
			p.Combo = min(int(combo), longestCombo)
		}
	}
}

// Fumen returns the position of a seat, in any mode and version. Of the pieces to come it has those
// that the seat can see, and any more that were chosen in practice.
func Fumen(state core.State, seat int) string {
	switch s := state.(type) {
	case *Practice:
		return s.fumen()
	case *Drill:
		return s.fumen()
	default:
		player := state.(*rules.State).Player(seat)
		return encode(player, player.Next[:])
	}
}

func (h *hand) fumen() string {
	next := make([]rules.Kind, min(max(len(h.rest.chosen)-1, rules.Previews), longestQueue))
	for i := range next {
		next[i] = h.Upcoming(i)
	}
	return encode(h.Player(), next)
}

func encode(p *rules.Player, next []rules.Kind) string {
	stack := p.Stack
	if p.Stage == rules.Clearing {
		stack.Collapse()
	}
	page := fumen.Page{Lock: true}
	for y := range min(stack.Top, fumen.Height) {
		for x, kind := range stack.Kinds[y] {
			if kind != rules.None {
				page.Field.Rows[y][x] = fumen.Block(rules.Letters[kind])
			}
		}
	}
	var quiz fumen.Quiz
	if p.Held != rules.None {
		quiz.Hold = p.Held.Letter()
	}
	if p.Stage == rules.Falling {
		quiz.Queue = p.Piece.Kind.Letter()
	}
	for _, kind := range next {
		quiz.Queue += kind.Letter()
	}
	if p.Chained {
		quiz.Note = chainedWord
	}
	if p.Combo() > 0 {
		quiz.Note = strings.TrimSpace(fmt.Sprintf("%s %s%d", quiz.Note, comboLead, p.Combo()))
	}
	page.Comment = quiz.String()
	return fumen.Encode([]fumen.Page{page})
}

// PracticeAt returns the set-up of a practice that begins at a seat's position.
func PracticeAt(state core.State, seat int) core.Setup {
	return core.Setup{Mode: PracticeMode, Map: &core.File{Name: "replay", Text: Fumen(state, seat) + "\n"}}
}
