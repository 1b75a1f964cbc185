package tbp

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/runecade/runecade/games/blocks/bot"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/core"
)

// fakeLink answers each message at once.
type fakeLink struct {
	output bytes.Buffer
	answer func(name string, line []byte)
	counts map[string]int
}

func (l *fakeLink) Send(line []byte) {
	name, _ := typeOf(line)
	l.counts[name]++
	l.answer(name, line)
}

func (l *fakeLink) Receive() ([]byte, error) {
	if l.output.Len() == 0 {
		return nil, nil
	}
	return l.output.ReadBytes('\n')
}

func newLink() *fakeLink {
	l := &fakeLink{counts: map[string]int{}}
	l.output.WriteString("\ufeff" + `{"type":"info","name":"Mock"}` + "\n")
	return l
}

// playAgainst has our own bot play against a link, for a minute at most.
func playAgainst(t *testing.T, link *fakeLink) (*rules.State, *Rival) {
	book := rules.Versions().Latest()
	setup := book.WithDefaults(core.Setup{Mode: string(rules.Versus), Seed: 5, Options: map[string]string{rules.RivalOption: bot.Hard}})
	book.Prepare(&setup)
	state, err := rules.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	rival := NewRival(state, 1, core.Average, link)
	players := []core.Bot{bot.New(state, 0, core.Expert), rival}
	for tick := 0; tick < 60*core.Second && rival.Fault() == nil; tick++ {
		for seat, player := range players {
			player.Play(func(a core.Action) {
				a.Seat = uint8(seat)
				state.Apply(a)
			})
		}
		state.Tick()
	}
	return state, rival
}

func TestOurBotPlaysThroughTheProtocol(t *testing.T) {
	link := newLink()
	s := server{out: json.NewEncoder(&link.output), think: time.Hour, engine: search.NewEngine(search.Attack(), 16)}
	link.answer = func(name string, line []byte) {
		if err := s.handle(name, line); err != nil {
			t.Fatal(err)
		}
	}
	state, rival := playAgainst(t, link)
	if p := state.Player(1); rival.Fault() != nil || rival.Name() != "Mock" || p.Pieces < 90 || p.Spins < 4 {
		t.Errorf("%v: %+v", rival.Fault(), p.Tally)
	}
	// Only garbage makes it start again.
	if n := link.counts; n["start"] < 2 || n["stop"] != n["start"]-1 || n["play"] < 4*n["start"] || n["new_piece"] < n["play"] {
		t.Errorf("it was sent %v", n)
	}
}

func TestFaults(t *testing.T) {
	moves := func(list string) string { return `{"type":"suggestion","moves":[` + list + `]}` }
	inTheAir := `{"location":{"type":"T","orientation":"north","x":4,"y":9}}`
	for _, c := range []struct{ after, answer, want string }{
		{"rules", `{"type":"chat"}`, `no "ready" within 10 seconds`},
		{"rules", `{"type":"error","reason":"unsupported_rules"}`, `the error "unsupported_rules"`},
		{"suggest", "", `no "suggestion" within 5 seconds`},
		{"suggest", "\x1b]0;title\a", `"\x1b]0;title\a\n" is not a JSON object`},
		{"suggest", strings.Repeat("{\"type\":\"chat\"}\n", 600), "more than 500 messages"},
		{"suggest", moves(inTheAir), "T facing north at 4,9 is not a legal move"},
		{"suggest", moves(`{"location":{"type":"X"}}`), `"X" is not a piece`},
		{"suggest", moves(`7`), "wrong type"},
	} {
		link := newLink()
		link.answer = func(name string, _ []byte) {
			switch name {
			case c.after:
				link.output.WriteString(c.answer + "\n")
			case "rules":
				link.output.WriteString(`{"type":"ready"}` + "\n")
			}
		}
		if _, rival := playAgainst(t, link); rival.Fault() == nil || !strings.Contains(rival.Fault().Error(), c.want) {
			t.Errorf("%.40q: %v", c.answer, rival.Fault())
		}
	}
}

func TestAPlacementWithNoWayToItIsIllegal(t *testing.T) {
	cave := rules.Field{Rows: [rules.Height]rules.Row{0b1111110000, 0b0111111111}, Top: 2}
	p := search.Position{Field: cave, Piece: search.Entered(&cave, rules.I)}
	for y, legal := range map[int]bool{0: false, 2: true} {
		m := move{Location: location{"I", "north", 1, y}, Spin: "full"}
		at, _ := m.placement()
		if _, err := legalPlacement(&p, at, m); (err == nil) != legal {
			t.Errorf("in row %d: %v", y, err)
		}
	}
}
