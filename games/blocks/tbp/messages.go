// Package tbp speaks the Tetris Bot Protocol, in which a game and a bot exchange one JSON object
// on each line. [Serve] is the bot's side, and [Rival] is the game's.
package tbp

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/core"
)

// The names of things, by their values in the rules.
var (
	kindNames   = []string{"", "I", "O", "T", "S", "Z", "J", "L", "G"}
	facingNames = []string{"north", "east", "south", "west"}
	spinNames   = []string{"none", "mini", "full"}
)

// The messages. Those that are not here have only a type.
type (
	header struct {
		Type string `json:"type"`
	}
	info struct {
		header
		Name     string   `json:"name"`
		Version  string   `json:"version"`
		Author   string   `json:"author"`
		Features []string `json:"features"`
	}
	refusal struct {
		header
		Reason string `json:"reason"`
	}
	start struct {
		header
		Hold       *string     `json:"hold"`
		Queue      []string    `json:"queue"`
		Combo      int         `json:"combo"`
		BackToBack bool        `json:"back_to_back"`
		Board      [][]*string `json:"board"`
	}
	suggestion struct {
		header
		Moves []move `json:"moves"`
	}
	play struct {
		header
		Move move `json:"move"`
	}
	newPiece struct {
		header
		Piece string `json:"piece"`
	}
)

type move struct {
	Location location `json:"location"`
	Spin     string   `json:"spin"`
}

type location struct {
	Type        string `json:"type"`
	Orientation string `json:"orientation"`
	X           int    `json:"x"`
	Y           int    `json:"y"`
}

// quoteLength is how many characters of a stranger's text an error repeats.
const quoteLength = 40

func excerpt(text string) string {
	if letters := []rune(text); len(letters) > quoteLength {
		return string(letters[:quoteLength]) + "..."
	}
	return text
}

// trimBOM drops the byte order mark with which some languages begin their output.
func trimBOM(line []byte) []byte { return bytes.TrimPrefix(line, []byte("\ufeff")) }

// typeOf returns a line's type of message, or "" if the line is blank.
func typeOf(line []byte) (string, error) {
	var h header
	if len(bytes.TrimSpace(line)) > 0 && (json.Unmarshal(line, &h) != nil || h.Type == "") {
		return "", core.Errorf("%q is not a JSON object with a type", excerpt(string(line)))
	}
	return h.Type, nil
}

// decode reads a line that [typeOf] has accepted.
func decode[Message any](line []byte) (m Message, err error) {
	err = json.Unmarshal(line, &m)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return m, core.Errorf("the field %q has the wrong type of value", wrong.Field)
	}
	return m, err
}

func parseKind(name string) (rules.Kind, error) {
	kind := slices.Index(kindNames, name)
	if kind < int(rules.I) || kind > int(rules.L) {
		return rules.None, core.Errorf("%q is not a piece", excerpt(name))
	}
	return rules.Kind(kind), nil
}

// nameOrNull names what is in a cell or in the hold.
func nameOrNull(kind rules.Kind) *string {
	if kind == rules.None {
		return nil
	}
	return &kindNames[kind]
}

// centre returns the cell of a piece's box by which the protocol places it.
func centre(p rules.Piece) rules.Point {
	switch p.Kind {
	case rules.I:
		return [...]rules.Point{{X: 1, Y: 2}, {X: 2, Y: 2}, {X: 2, Y: 1}, {X: 1, Y: 1}}[p.Facing]
	case rules.O:
		return [...]rules.Point{{X: 0, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 0}}[p.Facing]
	}
	return rules.Point{X: 1, Y: 1}
}

func moveOf(at search.Placement) move {
	p, c := at.Piece, centre(at.Piece)
	return move{location{kindNames[p.Kind], facingNames[p.Facing], p.X + c.X, p.Y + c.Y}, spinNames[at.Spin]}
}

// placement returns where a move puts a piece, which is on the field. Only a T has a spin.
func (m move) placement() (search.Placement, error) {
	at := m.Location
	kind, err := parseKind(at.Type)
	if err != nil {
		return search.Placement{}, err
	}
	facing := slices.Index(facingNames, at.Orientation)
	if facing < 0 {
		return search.Placement{}, core.Errorf("%q is not north, east, south or west", excerpt(at.Orientation))
	}
	if at.X < 0 || at.X >= rules.Width || at.Y < 0 || at.Y >= rules.Height {
		return search.Placement{}, m.illegal()
	}
	p := rules.Piece{Kind: kind, Facing: rules.Facing(facing)}
	placed := search.Placement{Piece: p.Moved(at.X-centre(p).X, at.Y-centre(p).Y).Canonical()}
	if kind == rules.T {
		placed.Spin = rules.Spin(max(slices.Index(spinNames, m.Spin), 0))
	}
	return placed, nil
}

func (m move) illegal() error {
	at := m.Location
	return core.Errorf("%s facing %s at %d,%d is not a legal move", at.Type, at.Orientation, at.X, at.Y)
}
