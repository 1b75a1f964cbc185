package blocks

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/trainer"
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/fumen"
	"github.com/runecade/runecade/term/cell"
)

// addTrainingText adds the words of practice and drills to those of the other modes.
func addTrainingText(game *games.Game) {
	game.Modes[training.PracticeMode] = games.ModeText{
		Title: "Practice", Blurb: "Undo, paint, ask the bot, and share a position as a fumen.", TakesPastes: true,
		Help: []cell.Msg{
			"Nothing here is ranked, and you can undo it all. More keys are listed beside the field. Drag the mouse to paint. The right button erases.",
			"Ask for the bot's move or a perfect clear, and the letters show it. The same key again plays it.",
			"Paste a fumen or a viewer's link at any time. Place a page's piece on its letters to turn the page.",
			"In any replay, o opens that moment here.",
		},
	}
	game.Modes[training.DrillMode] = games.ModeText{
		Title: "Drill", Blurb: "Learn finesse, T-spins, openers, perfect clears and digging.",
		Help: []cell.Msg{
			"Letters show where pieces belong, and capitals the next one. Where there are plus signs, any way of filling them counts.",
			"After a miss you try again, and are shown the keys. The task comes back until you pass it at the first try.",
			"No miss earns three stars. Missing at most a quarter of the tasks earns two. Each drill has a table of times.",
			"For a T-spin, lower the T beside its slot, and turn it in.",
		},
	}
	game.Options[training.DrillOption] = games.OptionText{Label: "Drill", Values: trainer.DrillNames()}
	game.Figures["stars"] = games.FigureText{Label: "Stars", Format: "{}/3"}
	game.Figures["misses"] = games.FigureText{Label: "Misses"}
}

func fumenMaps() *games.MapKind {
	return &games.MapKind{
		Noun:      "fumen",
		Shipped:   func() []core.File { return nil },
		Resembles: fumen.Resembles,
		IsCode:    fumen.IsCode,
		Canonical: fumen.Canonical,
		Check: func(text string) error {
			_, err := fumen.Canonical(text)
			return err
		},
		Show: func(canonical string) string {
			pages, _ := fumen.Parse(canonical) // a canonical text always reads
			return fumen.Rows(pages)
		},
	}
}
