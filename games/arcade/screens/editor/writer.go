package editor

import (
	"context"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/shell"
)

// writer is what an editor has put on the shelf. It is used only within [shell.Shell.Write], so its
// methods run in order, off the loop, and even if the player quits.
type writer struct {
	env Env
	// file has the text that the shelf had when the map was opened or last saved, and saved is
	// the editor's state then.
	file  shelf.Map
	saved games.Draft
}

func (w *writer) withText(file shelf.Map, draft games.Draft) shelf.Map {
	defer w.env.Worked(time.Now())
	file.Text = draft.Text()
	return file
}

// save saves a state as this map or, for a file that is not nil, as a new one.
func (w *writer) save(draft games.Draft, file *shelf.Map) error {
	ctx, old := context.Background(), w.file
	if file == nil {
		file = &old
	}
	whole := w.withText(*file, draft)
	if err := w.env.Shelf.Save(ctx, whole, file.Text); err != nil {
		return err
	}
	w.file, w.saved = whole, draft
	if !old.Is(whole) {
		_ = w.env.Shelf.RemoveDraft(ctx, old) // the map is saved all the same
	}
	return nil
}

// keep makes the map's draft hold a state, or removes it if that is the saved one.
func (w *writer) keep(draft games.Draft) error {
	if draft == w.saved {
		return w.env.Shelf.RemoveDraft(context.Background(), w.file)
	}
	return w.env.Shelf.SaveDraft(context.Background(), w.withText(w.file, draft))
}

// inTurn does work after the writes so far, and gives its error to done on the loop.
func inTurn(sh *shell.Shell, work func() error, done func(error)) {
	type result struct{ err error }
	finished := make(chan result, 1)
	sh.Write(func() error {
		finished <- result{work()}
		return nil
	})
	shell.Go(sh, func(context.Context) (result, error) { return <-finished, nil }, func(r result) { done(r.err) })
}
