package arcade

import (
	"errors"
	"math/rand/v2"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/store"
	"github.com/runecade/runecade/games/core"
	replay "github.com/runecade/runecade/games/record"
)

// Launch is what a player asks for when starting a game.
type Launch struct {
	Game *games.Game
	// Wishes may leave anything out. Its seed counts only with ChosenSeed.
	Wishes     core.Setup
	ChosenSeed bool
	// Daily is the date of the daily board to play, or "".
	Daily string
}

// Setup returns the set-up of a new run.
func (l Launch) Setup() (core.Setup, error) {
	if l.Daily != "" && (l.ChosenSeed || l.Wishes.Map != nil || l.Wishes.Level > 1 || len(l.Wishes.Options) > 0) {
		return core.Setup{}, errors.New("a daily board is the same for everyone: it takes no seed, level, map or option")
	}
	if chosen := l.Wishes.Map; chosen != nil && l.Game.Maps != nil {
		text, err := l.Game.Maps.Canonical(chosen.Text)
		if err != nil {
			return core.Setup{}, err
		}
		l.Wishes.Map = &core.File{Name: chosen.Name, Text: text}
	}
	setup, err := l.Game.Rules.Latest().Complete(l.Wishes)
	switch {
	case l.Daily != "":
		setup.Seed = dailySeed(l.Daily, l.Game, setup.Mode)
	case !l.ChosenSeed:
		setup.Seed = rand.Uint64N(core.SeedRange)
	}
	return setup, err
}

// Start begins a run.
func (l Launch) Start(players ...string) (*replay.Run, error) {
	if chosen := l.Wishes.Map; chosen != nil && l.Game.Maps != nil {
		if err := l.Game.Maps.Check(chosen.Text); err != nil {
			return nil, err
		}
	}
	setup, err := l.Setup()
	if err != nil {
		return nil, err
	}
	return replay.Start(l.Game.Rules.Latest(), setup, players...)
}

// like returns the launch of another run of the same kind, with a new seed.
func (s *Session) like(run *replay.Run) Launch {
	return Launch{Game: s.Games.Find(run.Rules.Game), Wishes: run.Setup}
}

func (s *Session) standingOf(l Launch, mode core.Mode) store.Standing {
	switch {
	case mode.Ranking == core.NoTable:
		return store.UnrankedMode
	case l.Wishes.Map != nil:
		return store.CustomMap
	case l.ChosenSeed:
		return store.ChosenSeed
	case l.Daily != "" && s.Player.IsGuest(): // a guest's every visit would be a first attempt
		return store.GuestDaily
	}
	return store.Ranked
}

// start replaces whatever is above the menu with a new run.
func (s *Session) start(l Launch) error {
	run, err := l.Start(s.name())
	if err != nil {
		return err
	}
	s.popTo(1)
	s.push(s.newPlay(l, run, &store.Ticket{Player: s.Player, Name: s.name(), Daily: l.Daily, Standing: s.standingOf(l, run.Mode())}))
	return nil
}

func (s *Session) startOrComplain(l Launch) {
	if err := s.start(l); err != nil {
		s.complain(err)
	}
}

func (s *Session) load(id int64) (*store.Saved, error) {
	defer s.terminal.Worked(time.Now())
	saved, err := s.Store.Load(s.Player, id, s.Games)
	if _, broken := errors.AsType[*store.BrokenError](err); broken {
		_ = s.Store.Shelve(s.Player, id) // failing that, it is only offered again
	}
	return saved, err
}

// openRun continues a stored run or, if it is finished, shows its replay.
func (s *Session) openRun(id int64) {
	asked := s.top()
	fetch(s, "open", func() (*store.Saved, error) { return s.load(id) }, func(saved *store.Saved) {
		switch {
		case s.top() != asked:
		case saved.Finished:
			s.watchReplay(saved.Claim.Record, saved.Seat, id)
		default:
			s.resume(saved.Run, saved.Ticket)
		}
	})
}

// resume replaces whatever is above the menu with a run that has begun, paused.
func (s *Session) resume(run *replay.Run, ticket *store.Ticket) {
	s.popTo(1)
	p := s.newPlay(s.like(run), run, ticket)
	p.touched = true
	p.releaseAll()
	s.push(p)
	p.pause().resumed = true
}

// Play is the opening that starts a game at once. With resume, it first looks for
// an unfinished run of the game; a daily board always looks for its own.
func Play(l Launch, resume bool) Opening {
	return func(s *Session) error {
		setup, err := l.Game.Rules.Latest().Complete(l.Wishes)
		if err != nil {
			return err
		}
		// If the store cannot be read the game starts anyway, and saving says why.
		var unfinished *store.Entry
		if l.Daily != "" {
			unfinished, _ = s.Store.FirstAttempt(s.Player, store.TableOf(l.Game.Name, setup, l.Daily))
		} else if resume || s.Reconnected {
			unfinished, _ = s.Store.Continuable(s.Player, l.Game.Name)
			if unfinished != nil && !resume &&
				(unfinished.Table != store.TableOf(l.Game.Name, setup, "") || l.ChosenSeed && unfinished.Seed != setup.Seed) {
				unfinished = nil
			}
		}
		if unfinished != nil && !unfinished.Finished {
			saved, err := s.load(unfinished.ID)
			if err != nil {
				s.report(problemRun, err)
			} else if !saved.Finished { // another window may just have finished it
				s.resume(saved.Run, saved.Ticket)
				return nil
			}
		}
		if mode, _ := l.Game.Rules.Latest().Mode(setup.Mode); mode.Campaign && l.Wishes.Level == 0 && l.isPlain() {
			totals, _ := s.Store.Totals(s.Player, l.Game.Name, mode.Name, 0)
			l.Wishes.Level = min(totals.Level, mode.MaxLevel)
		}
		return s.start(l)
	}
}

// isPlain reports whether the launch is of the game as it comes.
func (l Launch) isPlain() bool { return !l.ChosenSeed && l.Daily == "" && l.Wishes.Map == nil }
