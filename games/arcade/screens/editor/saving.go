package editor

import (
	"context"
	"errors"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/ui"
)

// draftEvery is the least time between two drafts, and so about the most work that a kill loses.
const draftEvery = core.Second

// saving is how a map stands with the shelf, as far as the loop knows.
type saving struct {
	file    shelf.Map
	exists  bool
	unnamed bool
	// saved is the state that was last saved, and underWay any that is being saved.
	saved, underWay games.Draft
	leaving         bool // once it is saved

	drafted      games.Draft // the state that a kill would not lose
	untilDraft   int         // ticks
	writingDraft bool
	draftFailed  bool
}

func (s *screen) isUnsaved() bool { return s.editor.Draft() != s.saving.saved }

func (s *screen) keepDraft() {
	draft := s.editor.Draft()
	if s.saving.drafted == draft {
		return
	}
	s.saving.untilDraft = draftEvery
	s.saving.drafted, s.saving.writingDraft = draft, true
	s.env.Write(func() error {
		err := s.writer.keep(draft)
		s.env.Post(func() {
			if err != nil && !s.saving.draftFailed {
				s.env.Complain(core.Errorf("unsaved work is not being kept: %w", err))
			}
			s.saving.writingDraft, s.saving.draftFailed = false, err != nil
		})
		return nil
	})
}

// Closed implements [shell.Closer]. If there is unsaved work, as after Ctrl+C, the player is told
// what became of it.
func (s *screen) Closed() {
	draft, isGuest := s.editor.Draft(), s.env.IsGuest()
	if !s.isUnsaved() && s.saving.drafted == draft && s.saving.underWay == nil {
		return
	}
	s.env.Write(func() error {
		name := s.writer.file.Name
		switch err := s.writer.keep(draft); {
		case draft == s.writer.saved:
			return err
		case err != nil:
			return core.Errorf("your changes to %s are lost: %w", name, err)
		case isGuest:
			return core.Errorf("your changes to %s are not saved, and a guest's maps are not kept", name)
		default:
			return core.Errorf("your changes to %s are not saved, and wait for you under Maps", name)
		}
	})
}

func (s *screen) save(thenLeave bool) {
	switch {
	case s.saving.underWay == s.editor.Draft():
		s.saving.leaving = thenLeave
	case s.saving.unnamed:
		s.askName(s.saving.file.Name, thenLeave)
	default:
		s.saveAs(nil, thenLeave)
	}
}

// saveAs saves the map as a new one or, for nil, in its place.
func (s *screen) saveAs(file *shelf.Map, thenLeave bool) {
	draft := s.editor.Draft()
	s.saving.underWay, s.saving.drafted, s.saving.leaving = draft, draft, thenLeave
	s.history.open = false // or the rest of a gesture would take this state out of the history
	inTurn(s.env.Shell, func() error { return s.writer.save(draft, file) }, func(err error) {
		if s.saving.underWay == draft {
			s.saving.underWay = nil
		}
		if err != nil {
			s.saveFailed(err)
			return
		}
		if file != nil {
			s.saving.file, s.saving.unnamed = *file, false
		}
		s.saving.saved, s.saving.exists, s.saving.draftFailed = draft, true, false
		s.tellSaved()
		if s.saving.leaving && s.env.Top() == s && !s.isUnsaved() { // the player may have gone on working
			s.leave()
		}
	})
}

func (s *screen) saveFailed(err error) {
	s.saving.drafted = nil
	s.env.Complain(core.Errorf("not saved: %w", err))
	if errors.Is(err, shelf.ErrChanged) && s.env.Top() == s {
		s.askName("", s.saving.leaving)
	}
}

func (s *screen) tellSaved() {
	switch name := s.saving.file.Name; {
	case s.env.IsGuest():
		s.env.Tell("Saved {} until you leave.", name)
	case len(s.problems) > 0:
		s.env.Tell("Saved {}, which cannot be played yet.", name)
	default:
		s.env.Tell("Saved {}.", name)
	}
}

// askName saves the map under a name that no other has.
func (s *screen) askName(suggested string, thenLeave bool) {
	s.cover()
	s.env.AskText(shell.Prompt{Title: "NAME OF THE MAP", Field: ui.Field{Text: suggested, Width: shelf.MaxName}, Submit: func(typed string) {
		current := s.saving.file
		shell.Open(s.env.Shell, func(ctx context.Context) (shelf.Map, error) { return s.freeMap(ctx, typed, current) }, func(file shelf.Map) {
			s.env.Back()
			s.saveAs(&file, thenLeave)
		})
	}})
}

func (s *screen) freeMap(ctx context.Context, typed string, current shelf.Map) (shelf.Map, error) {
	name, err := shelf.CleanName(typed)
	if err != nil {
		return shelf.Map{}, err
	}
	taken, mapsErr := shelf.All(ctx, s.env.Games, s.env.Shelf)
	drafts, draftsErr := s.env.Shelf.Drafts(ctx)
	for _, draft := range drafts {
		if !draft.Is(current) {
			taken = append(taken, draft)
		}
	}
	if other, found := shelf.Named(taken, name); found {
		return shelf.Map{}, core.Errorf("there is already a map called %s", other.Name)
	}
	return s.env.Shelf.New(s.game, name), errors.Join(mapsErr, draftsErr)
}

// quit leaves the editor, and asks first if there is unsaved work.
func (s *screen) quit() {
	if !s.isUnsaved() {
		s.leave()
		return
	}
	if s.saving.underWay == s.editor.Draft() {
		s.save(true)
		return
	}
	answer := func(label string, do func()) ui.Item {
		return ui.Item{Label: label, Enter: func() {
			s.env.Back()
			do()
		}}
	}
	s.cover()
	s.env.Push(&dialog{sh: s.env.Shell, title: "UNSAVED WORK", under: s, items: func() []ui.Item {
		return []ui.Item{
			answer(s.env.Say("Save and leave"), func() { s.save(true) }),
			answer(s.env.Say("Keep editing"), func() {}),
			answer(s.env.Say("Discard the changes"), s.discard),
		}
	}})
}

func (s *screen) discard() {
	s.editor.Restore(s.saving.saved)
	s.noteChange()
	s.leave()
}
