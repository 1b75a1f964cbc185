// Package online is the screens on which visitors to a server meet: the hall, the search for an
// opponent, rooms, matches, and watching others play.
package online

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/ladder"
	"github.com/runecade/runecade/games/arcade/lobby"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/core"
)

// Env is what these screens work with.
type Env struct {
	screens.Env
	Visitor *lobby.Visitor
	Ladders ladder.Store
}

// contest is a mode for several players.
type contest struct {
	game *games.Game
	mode core.Mode
}

// contestsOf returns every such mode, in menu order.
func contestsOf(list ...*games.Game) (all []contest) {
	for _, game := range list {
		for _, mode := range game.Rules.Latest().Modes {
			if mode.IsMatch() {
				all = append(all, contest{game, mode})
			}
		}
	}
	return all
}

// quickContests returns the first of each game, which its quick matches and its ladder are of.
func quickContests(list games.List) []contest {
	return slices.CompactFunc(contestsOf(list...), func(a, b contest) bool { return a.game == b.game })
}

// HasMatches reports whether a game has a mode for several players.
func HasMatches(game *games.Game) bool { return len(contestsOf(game)) > 0 }

func (env Env) titleOf(game, mode string) string {
	if known := env.Games.Find(game); known != nil {
		return env.Title(known, mode)
	}
	return env.Say("another game") // of a node with a newer release
}

// ratingText marks a provisional rating with a question mark.
func ratingText(value float64, provisional bool) string {
	text := strconv.FormatFloat(value, 'f', 0, 64)
	if provisional {
		text += "?"
	}
	return text
}

// secondsOf rounds up, as a countdown does.
func secondsOf(d time.Duration) int { return int((max(d, 0) + time.Second - 1) / time.Second) }

// keepTrying calls try until it is content, or a time has passed.
func keepTrying(ctx context.Context, patience time.Duration, try func() (content bool)) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	ticker := time.NewTicker(time.Second / 4)
	defer ticker.Stop()
	for !try() && ctx.Err() == nil {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}
