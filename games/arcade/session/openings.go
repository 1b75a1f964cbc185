package session

import (
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/demo"
	"github.com/runecade/runecade/games/arcade/screens/doctor"
	"github.com/runecade/runecade/games/arcade/screens/editor"
	"github.com/runecade/runecade/games/arcade/screens/play"
	"github.com/runecade/runecade/games/arcade/screens/replays"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// Opening puts up a session's first screen.
type Opening func(*Session) error

// Menu is the opening of the menu.
func Menu(s *Session) error {
	s.Shell.Home()
	editor.OfferDraft(s.editorEnv())
	return nil
}

// Play is the opening that starts a game at once, or goes on with a saved one.
func Play(request runs.Request, resuming play.Resuming) Opening {
	return func(s *Session) error {
		s.Shell.Push(blank{s.Shell})
		play.Launch(s.Env(), request, max(resuming, s.Resuming))
		return nil
	}
}

// Edit is the opening of the map editor. Leaving that ends the session.
func Edit(m shelf.Map) Opening {
	return func(s *Session) error {
		s.Shell.Push(blank{s.Shell})
		editor.Open(s.editorEnv(), m, s.Shell.Quit)
		return nil
	}
}

// blank stands in for a game or map that is being opened, and gives way to the menu if none is.
type blank struct{ sh *shell.Shell }

func (blank) Handle(input.Event) bool { return false }
func (blank) Draw(cell.Canvas)        {}
func (blank) Hints() []ui.Hint        { return nil }
func (blank) Idle() int               { return 1 }

func (b blank) Advance(int) {
	if !b.sh.Opening() {
		b.sh.Home()
	}
}

// Demo is the opening that shows the bot playing.
func Demo(request runs.Request, skill core.Skill) Opening {
	return func(s *Session) error {
		screen, err := demo.New(s.Env(), request, skill)
		if err != nil {
			return err
		}
		s.menu.PointAt(s.Shell.Games.Find(request.Rules.Game), request.Setup.Mode)
		s.Shell.Push(screen)
		return nil
	}
}

// Replay is the opening that shows a recording, and tells the player if that has cost it its rank.
func Replay(recording screens.Recording, unranked bool) Opening {
	return func(s *Session) error {
		viewer, err := replays.NewViewer(s.Env(), recording)
		if err != nil {
			return err
		}
		s.Shell.Push(viewer)
		if unranked {
			s.Shell.Warn(runs.UnrankedNotice(recording.ID))
		}
		return nil
	}
}

// Doctor is the opening that examines the terminal.
func Doctor(s *Session) error {
	s.Shell.Push(doctor.New(s.Shell, s.Findings))
	return nil
}
