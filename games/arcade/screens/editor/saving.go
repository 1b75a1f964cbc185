package editor

import (
	"context"
	"errors"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/ui"
)

// draftEvery is the least time between two drafts, and so about the most work that a kill loses.
const draftEvery = core.Second

// saving is how a map stands with the shelf. Every write goes through [shell.Shell.Write], so
// they happen in order, off the loop, and even if the player quits.
type saving struct {
	file    shelf.Map // without its text
	exists  bool
	unnamed bool
	// saved and drafted are the states that were last saved, and last given to a draft.
	saved, drafted games.Draft
	untilDraft     int // ticks
	writingDraft   bool
	draftFailed    bool
	// seen has what each map held when it was opened or last saved. Only the writes use it.
	seen map[shelf.Map]string
}

func (s *screen) isUnsaved() bool { return s.editor.Draft() != s.saving.saved }

// writeDraft returns the write that makes the draft match the map as it is now.
func (s *screen) writeDraft() func() error {
	file, draft, unsaved := s.saving.file, s.editor.Draft(), s.isUnsaved()
	s.saving.drafted = draft
	return func() error {
		if !unsaved {
			return s.env.Shelf.RemoveDraft(context.Background(), file)
		}
		file.Text = s.textOf(draft)
		return s.env.Shelf.SaveDraft(context.Background(), file)
	}
}

func (s *screen) textOf(draft games.Draft) string {
	defer s.env.Worked(time.Now())
	return draft.Text()
}

func (s *screen) keepDraft() {
	if s.saving.drafted == s.editor.Draft() {
		return
	}
	s.saving.untilDraft = draftEvery
	if s.saving.writingDraft { // writes must not pile up behind a slow disk
		return
	}
	s.saving.writingDraft = true
	write := s.writeDraft()
	s.env.Write(func() error {
		err := write()
		s.env.Post(func() {
			if err != nil && !s.saving.draftFailed {
				s.env.Complain(core.Errorf("unsaved work is not being kept: %w", err))
			}
			s.saving.writingDraft, s.saving.draftFailed = false, err != nil
		})
		return nil
	})
}

// Closed implements [shell.Closer]. If the editor is closed with unsaved work, as by Ctrl+C, the
// player is told what became of that.
func (s *screen) Closed() {
	if !s.isUnsaved() {
		if s.saving.drafted != s.editor.Draft() {
			s.env.Write(s.writeDraft())
		}
		return
	}
	name, write, isGuest := s.saving.file.Name, s.writeDraft(), s.env.IsGuest()
	s.env.Write(func() error {
		err := write()
		switch {
		case err != nil:
			return core.Errorf("your changes to %s are lost: %w", name, err)
		case isGuest:
			return core.Errorf("your changes to %s are not saved, and a guest's maps are not kept", name)
		}
		return core.Errorf("your changes to %s are not saved, and wait for you under Maps", name)
	})
}

// write does a write in its turn, and gives done its error.
func write(sh *shell.Shell, do func(context.Context) error, done func(error)) {
	type result struct{ err error }
	finished := make(chan result, 1)
	sh.Write(func() error {
		finished <- result{do(context.Background())}
		return nil
	})
	shell.Go(sh, func(context.Context) (result, error) { return <-finished, nil }, func(r result) { done(r.err) })
}

// save saves the map, and then calls then.
func (s *screen) save(then func()) {
	if s.saving.unnamed {
		s.askName(s.saving.file.Name, then)
	} else {
		s.saveTo(s.saving.file, then)
	}
}

func (s *screen) saveTo(file shelf.Map, then func()) {
	draft, old, seen := s.editor.Draft(), s.saving.file, s.saving.seen
	s.history.open = false // or the rest of a gesture would take this state out of the history
	write(s.env.Shell, func(ctx context.Context) error {
		whole := file
		whole.Text = s.textOf(draft)
		if err := s.env.Shelf.Save(ctx, whole, seen[file]); err != nil {
			return err
		}
		seen[file] = whole.Text
		return nil
	}, func(err error) {
		if err != nil {
			s.env.Complain(core.Errorf("not saved: %w", err))
			if errors.Is(err, shelf.ErrChanged) && s.env.Top() == s {
				s.askName("", then)
			}
			return
		}
		if file != old {
			s.env.Write(func() error { return s.env.Shelf.RemoveDraft(context.Background(), old) })
		}
		// Work that was done meanwhile needs a new draft, and one that was written meanwhile may need removing.
		s.saving.file, s.saving.saved, s.saving.drafted = file, draft, nil
		s.saving.exists, s.saving.unnamed = true, false
		s.tellSaved()
		then()
	})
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
func (s *screen) askName(suggested string, then func()) {
	s.cover()
	s.env.AskText(shell.Prompt{Title: "NAME OF THE MAP", Field: ui.Field{Text: suggested, Width: shelf.MaxName}, Submit: func(typed string) {
		current := s.saving.file
		shell.Open(s.env.Shell, func(ctx context.Context) (shelf.Map, error) { return s.freeMap(ctx, typed, current) }, func(file shelf.Map) {
			s.env.Back()
			s.saveTo(file, then)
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
	answer := func(label string, do func()) ui.Item {
		return ui.Item{Label: label, Enter: func() {
			s.env.Back()
			do()
		}}
	}
	s.cover()
	s.env.Push(&dialog{sh: s.env.Shell, title: "UNSAVED WORK", under: s, items: func() []ui.Item {
		return []ui.Item{
			answer(s.env.Say("Save and leave"), func() { s.save(s.leaveIfSaved) }),
			answer(s.env.Say("Keep editing"), func() {}),
			answer(s.env.Say("Discard the changes"), s.discard),
		}
	}})
}

// leaveIfSaved stays if the player went on working while a slow save was under way.
func (s *screen) leaveIfSaved() {
	if s.env.Top() == s && !s.isUnsaved() {
		s.leave()
	}
}

func (s *screen) discard() {
	s.editor.Restore(s.saving.saved)
	s.noteChange()
	s.leave()
}
