package lobby

import (
	"maps"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/runecade/runecade/games/arcade/account"
)

// Each address, and each player, may get a code wrong a few times, and then once in a while.
// At that rate it takes most of a year to find one given room.
const (
	freeGuesses = 5
	guessEvery  = 10 * time.Second
)

// guesses holds what is left to those who have got a code wrong lately.
type guesses map[string]*rate.Limiter

// allow comes before a look at any code, or a right guess would still be told from a wrong one.
func (g guesses) allow(now time.Time, guessers []string) bool {
	return !slices.ContainsFunc(guessers, func(guesser string) bool {
		return g[guesser] != nil && g[guesser].TokensAt(now) < 1
	})
}

func (g guesses) miss(now time.Time, guessers []string) {
	for _, guesser := range guessers {
		if g[guesser] == nil {
			g[guesser] = rate.NewLimiter(rate.Every(guessEvery), freeGuesses)
		}
		g[guesser].AllowN(now, 1)
	}
}

// sweep forgets those who have all their guesses back.
func (g guesses) sweep(now time.Time) {
	maps.DeleteFunc(g, func(_ string, left *rate.Limiter) bool { return left.TokensAt(now) >= freeGuesses })
}

// SpendGuess counts a try at a code that is not a room's, or returns ErrGuessing.
func (l *Lobby) SpendGuess(address string, player account.ID) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	now, guessers := l.config.Now(), []string{address, string(player)}
	if !l.guesses.allow(now, guessers) {
		return ErrGuessing
	}
	l.guesses.miss(now, guessers)
	return nil
}
