package runs

import (
	"errors"
	"math/rand/v2"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
)

// Request is what a player asks for when starting a game.
type Request struct {
	Rules *core.Ruleset
	// Setup may leave anything out. Its seed counts only with ChosenSeed.
	Setup      core.Setup
	ChosenSeed bool
	// Skill is that of a match's bots, or nil for the usual one.
	Skill *core.Skill
	// Daily is the date of the daily board to play, or "".
	Daily string
	// StartRival, if set, starts another program to play a match's second seat.
	StartRival func() Program
}

// Program is another program, with which lines are exchanged. No method waits.
type Program interface {
	Send(line []byte)
	Receive() ([]byte, error)
	Close()
}

// Mode returns the mode that is asked for.
func (r Request) Mode() core.Mode {
	mode, _ := r.Rules.Mode(r.Rules.WithDefaults(r.Setup).Mode) // Check reports an unknown one
	return mode
}

// Table returns the table that the run would be played for.
func (r Request) Table() Table { return TableOf(r.Rules, r.setupOfTheDay(), r.Daily) }

// setupOfTheDay returns the set-up, with the level and the options of its day if it is of a daily board.
func (r Request) setupOfTheDay() core.Setup {
	date, err := time.Parse(time.DateOnly, r.Daily)
	if err != nil {
		return r.Setup
	}
	const secondsInADay = 24 * 60 * 60
	return r.Rules.OnDay(r.Setup, int(max(date.Unix(), 0)/secondsInADay))
}

// IsPlain reports whether the request is for the game as it comes.
func (r Request) IsPlain() bool { return !r.ChosenSeed && r.Daily == "" && r.Setup.Map == nil }

// Check says why the request cannot be played.
func (r Request) Check() error {
	if r.Daily != "" && (r.ChosenSeed || r.Setup.Map != nil || r.Setup.Level > 1 || len(r.Setup.Options) > 0) {
		return errors.New("a daily board is the same for everyone: it takes no seed, level, map or option")
	}
	return r.Rules.Check(r.Rules.WithDefaults(r.Setup))
}

// Complete returns the set-up of a new run.
func (r Request) Complete(seeds Seeds) (core.Setup, error) {
	if err := r.Check(); err != nil {
		return core.Setup{}, err
	}
	if r.Daily != "" && seeds.Err != nil {
		return core.Setup{}, seeds.Err
	}
	setup, err := r.Rules.Complete(r.setupOfTheDay())
	switch {
	case r.Daily != "":
		setup.Seed = seeds.Of(r.Daily, r.Rules.Game, setup.Mode)
	case !r.ChosenSeed:
		setup.Seed = rand.Uint64N(core.SeedRange)
	}
	return setup, err
}

// Start begins a run.
func (r Request) Start(seeds Seeds, players ...string) (*record.Run, error) {
	setup, err := r.Complete(seeds)
	if err != nil {
		return nil, err
	}
	run, err := record.Start(r.Rules, setup, players...)
	if err == nil && r.Skill != nil {
		run.Skill = *r.Skill
	}
	return run, err
}

// Standing returns the standing with which a player's run begins.
func (r Request) Standing(player account.ID) Standing {
	switch {
	case r.Mode().Ranking == core.NoTable:
		return UnrankedMode
	case r.Setup.Map != nil:
		return CustomMap
	case r.ChosenSeed:
		return ChosenSeed
	case r.Daily != "" && player.IsGuest(): // a guest's every visit would be a first attempt
		return GuestDaily
	}
	return Ranked
}
