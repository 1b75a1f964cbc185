package runs

import (
	"slices"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/record"
)

// Match is the one result of a match. Each player keeps their own copy of its record, and
// whichever copy is stored first stores the result.
type Match struct {
	Key     int64
	Players []account.ID
	// Places are 0 if the match was not played to its end.
	Places []int
	Rated  bool
}

// SaveMatch stores a match's result, and a copy of its record for each player who is
// neither [account.Bot] nor deleted by then.
// It is rated if that is asked, it is over, and every seat has an account of its own. saved is called
// with the ID of each copy, and with the change to its player's rating or nil.
func (k *Keeper) SaveMatch(run *record.Run, players []account.ID, rated bool, saved func(seat int, id int64, change *ladder.Change)) {
	match := &Match{
		Key: newKey(), Players: slices.Clone(players), Places: make([]int, len(players)),
		Rated: rated && run.Over() && canBeRated(players),
	}
	ended, tail := k.Now(), run.AppendTail(nil)
	var copies []*write
	for seat, player := range players {
		outcome := run.Outcome(seat)
		if run.Over() {
			match.Places[seat] = outcome.Place
		}
		if player == account.Bot {
			continue
		}
		c := &Checkpoint{
			Lease:  Lease{Run: newKey(), Token: newKey()},
			Player: player, Name: run.Player(seat), Seat: seat, Match: match,
			Standing: UnrankedMode, State: Finished, At: ended,
			Record: run.Record, Tail: tail, Outcome: outcome,
		}
		// Each copy is its own player's write, so that they wait for it and hear if it fails.
		copies = append(copies, &write{
			id:         writeID{player: player, lease: c.Lease.Token},
			checkpoint: c,
			done:       func(ack Ack) { saved(seat, ack.ID, ack.Rating) },
		})
	}
	k.backlog.add(copies...)
	for _, w := range copies {
		k.examineLater(w.checkpoint)
	}
}

func canBeRated(players []account.ID) bool {
	for seat, player := range players {
		if player == account.Bot || player == account.Local || player.IsGuest() || slices.Contains(players[:seat], player) {
			return false
		}
	}
	return len(players) > 1
}
