package tbp

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"time"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/core"
)

const (
	maxLine  = 64 << 10 // bytes
	maxQueue = 1000     // pieces

	// lineTime is about what one line of a beam costs in a move.
	lineTime    = 12 * time.Microsecond
	widestBeam  = 50_000
	clockNodes  = 200 // between looks at the clock
	suggestions = 3
)

// server is our bot, in another program's game.
type server struct {
	out      *json.Encoder
	think    time.Duration
	engine   *search.Engine
	position *search.Position // nil between games
}

// Serve answers a game's messages until it says quit or its input ends. It answers each suggest
// within think. Bad input ends it, with an error that the game is told too.
func Serve(in io.Reader, out io.Writer, version string, think time.Duration) error {
	width := int(min(max(think/lineTime, 1), widestBeam))
	s := server{out: json.NewEncoder(out), think: think, engine: search.NewEngine(search.Attack(), width)}
	err := s.out.Encode(info{header{"info"}, "runecade", version, "runecade", []string{}})
	if err == nil {
		err = s.read(in)
	}
	if err != nil {
		_ = s.out.Encode(refusal{header{"error"}, err.Error()}) // the caller reports it as well
	}
	return err
}

func (s *server) read(in io.Reader) error {
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLine)
	number := 1
	for ; lines.Scan(); number++ {
		line := trimBOM(lines.Bytes())
		name, err := typeOf(line)
		if name == "quit" {
			return nil
		}
		if err == nil {
			err = s.handle(name, line)
		}
		if err != nil {
			return core.Mistake{Line: number, Cause: err}
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return core.ErrorAt(number, 0, "the message is longer than %d bytes", maxLine)
	}
	return lines.Err()
}

// handle ignores a type that it does not know, as the protocol asks.
func (s *server) handle(name string, line []byte) error {
	if s.position == nil && (name == "suggest" || name == "play") {
		return core.Errorf("%s must come after start", name)
	}
	switch name {
	case "rules":
		return s.out.Encode(header{"ready"})
	case "start":
		return s.start(line)
	case "suggest":
		return s.out.Encode(suggestion{header{"suggestion"}, s.suggest()})
	case "play":
		return s.play(line)
	case "new_piece":
		m, err := decode[newPiece](line)
		if err != nil || s.position == nil {
			return err
		}
		return s.deal(m.Piece)
	case "stop":
		s.position = nil
	}
	return nil
}

func (s *server) start(line []byte) error {
	m, err := decode[start](line)
	if err != nil {
		return err
	}
	s.position = &search.Position{Combo: max(m.Combo, 0), Chained: m.BackToBack}
	if s.position.Field, err = parseBoard(m.Board); err != nil {
		return err
	}
	if m.Hold != nil {
		if s.position.Held, err = parseKind(*m.Hold); err != nil {
			return err
		}
	}
	for _, name := range m.Queue {
		if err := s.deal(name); err != nil {
			return err
		}
	}
	return nil
}

func parseBoard(rows [][]*string) (f rules.Field, err error) {
	if len(rows) == 0 || len(rows) > rules.Height {
		return f, core.Errorf("the board has %d rows, not %d", len(rows), rules.Height)
	}
	for y, row := range rows {
		if len(row) != rules.Width {
			return f, core.Errorf("row %d of the board has %d cells, not %d", y, len(row), rules.Width)
		}
		for x, cell := range row {
			if cell != nil {
				f.Rows[y] |= 1 << x
				f.Top = y + 1
			}
		}
	}
	return f, nil
}

func (s *server) deal(name string) error {
	kind, err := parseKind(name)
	switch p := s.position; {
	case err != nil:
		return err
	case p.Piece.Kind == rules.None:
		p.Piece = search.Entered(&p.Field, kind)
	case len(p.Next)+1 >= maxQueue:
		return core.Errorf("the queue is longer than %d pieces", maxQueue)
	default:
		p.Next = append(p.Next, kind)
	}
	return nil
}

func (s *server) play(line []byte) error {
	m, err := decode[play](line)
	if err != nil {
		return err
	}
	at, err := m.Move.placement()
	if err != nil {
		return err
	}
	// The game may know moves that we do not, such as half turns, so there need be no route.
	if !s.position.Allows(at.Piece) {
		return m.Move.illegal()
	}
	s.position.Play(at)
	return nil
}

func (s *server) suggest() []move {
	deadline := time.Now().Add(s.think * 4 / 5) // the rest is for sorting the lines, and for the answer
	p, moves := s.position, []move{}
	if p.Piece.Kind == rules.None {
		return moves
	}
	s.engine.Set(*p)
	for s.engine.Think(clockNodes) && time.Now().Before(deadline) {
		continue
	}
	s.engine.Settle()
	for _, choice := range s.engine.Choices(suggestions) {
		if m, ok := p.MoveTo(choice); ok {
			choice.Piece = m.Arrival
			moves = append(moves, moveOf(choice))
		}
	}
	return moves
}
