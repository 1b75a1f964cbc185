package stage

import (
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// Typist is a screen that lets its view take and give text.
type Typist interface {
	Ask(shell.Prompt)
	AskForMap()
	Share(text string)
}

// Ask implements [games.Host].
func (st *Stage) Ask(title, help cell.Msg, submit func(text string) error) {
	const width = 48
	if st.Typist == nil {
		return
	}
	st.Typist.Ask(shell.Prompt{
		Title: cell.Msg(st.sh.SayOf(st.game, title)), Help: st.sh.SayOf(st.game, help), Field: ui.Field{Width: width},
		Submit: func(text string) {
			if err := submit(text); err != nil {
				st.sh.Complain(err)
			} else {
				st.sh.Back()
			}
		},
	})
}

// AskForMap implements [games.Host].
func (st *Stage) AskForMap() {
	if st.Typist != nil {
		st.Typist.AskForMap()
	}
}

// Share implements [games.Host].
func (st *Stage) Share(text string) {
	if st.Typist != nil {
		st.Typist.Share(text)
	}
}
