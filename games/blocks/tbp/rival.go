package tbp

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/bot"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/core"
)

// What a rival is allowed. Time is the game's, so a pause costs it nothing.
const (
	startSeconds  = 10
	answerSeconds = 5
	maxUnasked    = 500 // messages between two answers
	// A tick reads no more than this.
	tickLines, tickBytes = 16, 16 << 10
)

// Farewell asks a program to end.
const Farewell = `{"type":"quit"}`

// Rival plays a seat with the moves of another program. It implements [games.Rival] and [bot.Mind].
type Rival struct {
	link   games.Link
	hands  *bot.Hands
	player *rules.Player
	name   string
	fault  error

	awaited string // the type of message that it owes, or ""
	waited  int    // ticks
	unasked int

	seen     search.Position  // as the piece entered
	told     *search.Position // what the program believes; nil before its first game
	chosen   *search.Placement
	accepted move // the same, in its own words
	// asked says that the suggestion awaited or received is for the piece in play.
	asked    bool
	received *suggestion
}

// NewRival returns the player of a seat. It presses keys at the pace of our own bot in that seat.
func NewRival(state *rules.State, seat int, skill core.Skill, link games.Link) *Rival {
	r := &Rival{link: link, player: state.Player(seat), awaited: "info"}
	r.hands = bot.NewHands(state, seat, skill, r)
	r.hands.NeverSlip()
	return r
}

// Name implements [games.Rival].
func (r *Rival) Name() string { return r.name }

// Fault implements [games.Rival].
func (r *Rival) Fault() error { return r.fault }

// Play implements [core.Bot].
func (r *Rival) Play(act func(core.Action)) {
	if r.fault == nil {
		r.fault = r.listen()
	}
	if r.fault == nil {
		r.hands.Play(act)
	}
}

func (r *Rival) send(message any) {
	line, _ := json.Marshal(message) // messages hold nothing that can fail
	r.link.Send(line)
}

func (r *Rival) await(name string) { r.awaited, r.waited, r.unasked = name, 0, 0 }

func (r *Rival) listen() error {
	for lines, size := 0, 0; lines < tickLines && size < tickBytes; lines++ {
		line, err := r.link.Receive()
		if err == nil && line == nil {
			break
		}
		if err == nil {
			err = r.handle(trimBOM(line))
		}
		if err != nil {
			return err
		}
		size += len(line)
	}
	seconds := startSeconds
	if r.awaited == "suggestion" {
		seconds = answerSeconds
	}
	r.waited++
	if r.awaited != "" && r.waited > seconds*core.Second {
		return core.Errorf("it sent no %q within %d seconds", r.awaited, seconds)
	}
	return nil
}

func (r *Rival) handle(line []byte) error {
	name, err := typeOf(line)
	switch {
	case err != nil:
		return err
	case name == "error":
		m, _ := decode[refusal](line) // it has lost, with a reason or without
		return core.Errorf("it reported the error %q", excerpt(m.Reason))
	case name == "" || name != r.awaited:
		r.unasked++
		if r.unasked > maxUnasked {
			return core.Errorf("it sent more than %d messages that were not asked for", maxUnasked)
		}
	case name == "info":
		m, _ := decode[info](line) // nothing in it is needed
		r.name = m.Name
		r.send(header{"rules"})
		r.await("ready")
	case name == "ready":
		r.await("")
	default:
		m, err := decode[suggestion](line)
		r.received = &m
		r.await("")
		return err
	}
	return nil
}

// See implements [bot.Mind].
func (r *Rival) See(p search.Position) {
	r.seen = p
	r.seen.Next = slices.Clone(p.Next)
	r.seen.Piece, r.seen.Instant = search.Entered(&p.Field, p.Piece.Kind), false
	r.asked = false
	if r.chosen != nil && r.follows() {
		r.chosen = nil
		return
	}
	if r.told != nil {
		r.send(header{"stop"})
	}
	r.told, r.chosen = nil, nil
}

// follows tells the program of its move and of the new pieces, if nothing else has changed.
func (r *Rival) follows() bool {
	p, seen := *r.told, &r.seen
	p.Play(*r.chosen)
	if p.Field != seen.Field || p.Held != seen.Held || p.Piece != seen.Piece || p.Chained != seen.Chained || p.Combo != seen.Combo ||
		!slices.Equal(p.Next, seen.Next[:len(p.Next)]) {
		return false
	}
	r.send(play{header{"play"}, r.accepted})
	for _, kind := range seen.Next[len(p.Next):] {
		r.send(newPiece{header{"new_piece"}, kindNames[kind]})
	}
	*r.told = *seen
	return true
}

func (r *Rival) sendStart() {
	p := r.seen
	m := start{header: header{"start"}, Hold: nameOrNull(p.Held), Combo: p.Combo, BackToBack: p.Chained}
	for _, kind := range append([]rules.Kind{p.Piece.Kind}, p.Next...) {
		m.Queue = append(m.Queue, kindNames[kind])
	}
	for _, kinds := range r.player.Stack.Kinds {
		row := make([]*string, rules.Width)
		for x, kind := range kinds {
			row[x] = nameOrNull(kind)
		}
		m.Board = append(m.Board, row)
	}
	r.send(m)
	r.told = &p
}

// Think implements [bot.Mind]. It asks only when the move is wanted, since many programs think
// until they are asked.
func (r *Rival) Think(now *search.Position, hurry bool) (search.Move, bool) {
	switch {
	case r.awaited != "":
	case r.told == nil:
		r.sendStart()
	case r.asked:
		return r.choose(now), true
	case hurry:
		r.send(header{"suggest"})
		r.await("suggestion")
		r.asked = true
	}
	return search.Move{}, false
}

// choose returns the first suggested move that can be made. If gravity has put the legal ones out of
// reach, or the program sees no move at all, that is no fault: the piece is dropped where it is.
func (r *Rival) choose(now *search.Position) search.Move {
	const mostTried = 8
	entered := r.seen
	entered.HoldUsed = false // the protocol has no way to tell of that
	var firstFault error
	anyLegal := false
	for _, m := range r.received.Moves[:min(len(r.received.Moves), mostTried)] {
		at, err := m.placement()
		if err == nil {
			at, err = legalPlacement(&entered, at, m)
		}
		if err != nil {
			firstFault = cmp.Or(firstFault, err)
			continue
		}
		anyLegal = true
		if move, ok := now.MoveTo(at); ok {
			r.chosen, r.accepted = &at, m
			return move
		}
	}
	if !anyLegal {
		r.fault = firstFault
	}
	return search.Move{}
}

// legalPlacement returns a placement on the same cells that keys can reach. Programs differ on what
// is a spin, so a wrong claim of one is forgiven.
func legalPlacement(p *search.Position, at search.Placement, m move) (search.Placement, error) {
	if !p.Allows(at.Piece) {
		return at, m.illegal()
	}
	spins := []rules.Spin{at.Spin}
	if at.Piece.Kind == rules.T {
		spins = append(spins, rules.FullSpin, rules.MiniSpin, rules.NoSpin)
	}
	for _, spin := range spins {
		at.Spin = spin
		if _, ok := p.MoveTo(at); ok {
			return at, nil
		}
	}
	return at, m.illegal()
}
