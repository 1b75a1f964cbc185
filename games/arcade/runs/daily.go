package runs

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"hash/fnv"
	"slices"
	"time"

	"github.com/runecade/runecade/games/core"
)

// Grace is how long after its day a daily board still takes results.
const Grace = time.Hour

// Day returns the date of the daily boards at a moment.
func Day(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// DaysBefore returns the date of the daily boards some days before a moment.
func DaysBefore(t time.Time, days int) string { return Day(t.UTC().AddDate(0, 0, -days)) }

// OldestOpenDay returns the earliest date whose boards still take results.
func OldestOpenDay(now time.Time) string { return Day(now.Add(-Grace)) }

// IsOpen reports whether a day's boards still take results.
func IsOpen(day string, now time.Time) bool { return day >= OldestOpenDay(now) }

// Seeds deals the daily boards. The zero value deals the public ones, which are the same
// on every computer.
type Seeds struct {
	// Secret is a server's own, so that its boards cannot be rehearsed elsewhere.
	Secret string
	// PublicUntil is the last day whose boards were dealt before there was a secret.
	PublicUntil string
	// Err is why the secret could not be read. Then no board is dealt, and none is given away.
	Err error
}

func (s Seeds) isSecret(day string) bool { return s.Secret != "" && day > s.PublicUntil }

// Of returns the seed of a daily board. It is the same in every version.
func (s Seeds) Of(day, game, mode string) uint64 {
	board := []byte(day + " " + game + " " + mode)
	if !s.isSecret(day) {
		hash := fnv.New64a()
		hash.Write(board)
		return hash.Sum64() % core.SeedRange
	}
	mac := hmac.New(sha256.New, []byte(s.Secret))
	mac.Write(board)
	const exactInJSON = 1 << 53
	return binary.BigEndian.Uint64(mac.Sum(nil)) % exactInJSON
}

// OpenDay returns the day, if it is still open, whose board has a seed. It goes by the seed
// because a retry or a take-over gives a board away as well as the attempt itself does.
func (s Seeds) OpenDay(game, mode string, seed uint64, now time.Time) (day string, ok bool) {
	for _, day := range []string{Day(now), OldestOpenDay(now)} {
		if s.Of(day, game, mode) == seed {
			return day, true
		}
	}
	return "", false
}

// Hides reports whether a seed must not be shown yet.
func (s Seeds) Hides(game, mode string, seed uint64, now time.Time) bool {
	day, open := s.OpenDay(game, mode, seed, now)
	return open && s.isSecret(day) || s.mayBeUnknown(seed)
}

// mayBeUnknown reports whether a seed may come from a secret that could not be read. Those that
// the arcade picks otherwise are shorter.
func (s Seeds) mayBeUnknown(seed uint64) bool { return s.Err != nil && seed >= core.SeedRange }

// CanShare reports whether an attempt with a standing was a fair first one, which is worth telling others of.
func CanShare(standing Standing) bool {
	return standing == Ranked || standing == GoalMissed || standing == GuestDaily
}

// Streak returns how many days in a row, up to today or yesterday, are among some days.
func Streak(days []string, now time.Time) int {
	days = slices.Sorted(slices.Values(days))
	has := func(daysAgo int) bool {
		_, found := slices.BinarySearch(days, DaysBefore(now, daysAgo))
		return found
	}
	first := 0
	if !has(0) {
		first = 1
	}
	streak := 0
	for has(first + streak) {
		streak++
	}
	return streak
}
