package account

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// NameKey is the same for names that differ only in case, spacing, punctuation,
// accents or width. No two accounts share one.
func NameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Number, unicode.So) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(name))
}

// ErrGuestName refuses a name to a guest.
var ErrGuestName = errors.New("a guest cannot take a name")

// CheckName says why a player may not take a name, even if it is free.
func CheckName(id ID, name string) error {
	key := NameKey(name)
	switch {
	case id.IsGuest():
		return ErrGuestName
	case key == "", key == "bot", strings.HasPrefix(key, guestPrefix):
		return ErrNameTaken
	}
	return nil
}

// No word is longer than six letters, so that a name fits in 16 columns.
const (
	adjectives = "Amber Bold Brave Bright Brisk Calm Clever Cosmic Daring Eager Fancy Gentle Golden Happy Hardy Jolly " +
		"Keen Kind Lively Lucky Lunar Mellow Merry Mighty Neon Nimble Noble Plucky Polar Quick Rapid Rosy " +
		"Silver Snappy Solar Steady Sunny Swift Witty Zesty"
	animals = "Alpaca Badger Bison Crane Dingo Eagle Falcon Ferret Finch Fox Gecko Heron Ibex Jaguar Kiwi Koala " +
		"Lemur Llama Lynx Magpie Marten Moose Newt Ocelot Orca Osprey Otter Owl Panda Puffin Quokka Raven " +
		"Robin Seal Stoat Tapir Tiger Walrus Wombat Wren"
)

// GenerateName returns a friendly name, such as BraveOtter421, that says nothing about
// its player.
func GenerateName() string {
	pick := func(words string) string {
		list := strings.Fields(words)
		return list[rand.IntN(len(list))]
	}
	return fmt.Sprint(pick(adjectives), pick(animals), 100+rand.IntN(900))
}

func isGenerated(name string) bool {
	pattern := strings.ReplaceAll(`^(`+adjectives+`)(`+animals+`)\d{3}$`, " ", "|")
	return regexp.MustCompile(pattern).MatchString(name)
}
