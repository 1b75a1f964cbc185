package ladder

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
)

// Epoch names the ladders that are in use. Raising it starts everyone afresh, and keeps the old
// ratings in the store.
const Epoch = 1

// Rate returns the ratings after a match of two or more seats. Each seat has beaten those with
// a later place, and drawn with those with the same.
func Rate(before []Rating, places []int, ended time.Time) []Rating {
	rated := make([]Rating, len(before))
	for seat, rating := range before {
		var results []result
		for other, rival := range before {
			if other != seat {
				score := float64(1+cmp.Compare(places[other], places[seat])) / 2
				results = append(results, result{rival.At(ended), score})
			}
		}
		rating = rating.At(ended).after(results)
		rating.Matches++
		if !slices.ContainsFunc(results, func(r result) bool { return r.score < 1 }) {
			rating.Wins++
		}
		if !rating.Provisional() {
			rating.Peak = max(rating.Peak, rating.Value)
		}
		rated[seat] = rating
	}
	return rated
}

// Change is what a match did to the value of a rating.
type Change struct {
	Before, After float64
	// Provisional is about the rating after the match.
	Provisional bool
}

// Rung is a player's place on a ladder, counted from 1.
type Rung struct {
	Place  int
	Player account.ID
	Name   string
	Rating
}

// Match is one match in a player's history.
type Match struct {
	Ended      time.Time
	Game, Mode string
	Seats      []Seat
	// Seat is the player's own.
	Seat int
	// Change is nil if the match was not rated.
	Change *Change
	// Replay is the ID of the player's copy of the record, or 0 if they have none.
	Replay int64
}

// Seat is who sat in a seat of a match, and how they did.
type Seat struct {
	// Name is "" for a bot, and "guest" for anyone who has no account now.
	Name string
	Bot  bool
	// Place is 0 if the match was not played to its end.
	Place int
}

// Store reads ratings. They are written with the results of matches. A negative limit is none.
type Store interface {
	// Rating returns [Unrated] if the player has none.
	Rating(ctx context.Context, player account.ID, game string) (Rating, error)
	// Ladder returns the head of a game's ladder, and the viewer's own rung or nil. Provisional
	// ratings come after all others, and banned players are left out.
	Ladder(ctx context.Context, game string, viewer account.ID, limit int) (head []Rung, own *Rung, err error)
	// History returns a player's matches in a game, or in all if that is "", newest first.
	History(ctx context.Context, player account.ID, game string, limit int) ([]Match, error)
}
