package editor

import (
	"cmp"
	"errors"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/help"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// always makes a command of something that cannot be refused.
func always(do func()) func() error {
	return func() error {
		do()
		return nil
	}
}

// commands returns those that every editor has.
func (s *screen) commands() []games.Command {
	step := func(by int, refusal error) func() error {
		return func() error {
			if !s.stepHistory(by) {
				return refusal
			}
			return nil
		}
	}
	return []games.Command{
		{Keys: []string{"u"}, Label: "Undo", Hint: "undo", Do: step(-1, errors.New("there is nothing to undo"))},
		{Keys: []string{"y", "ctrl+y"}, Label: "Redo", Do: step(1, errors.New("there is nothing to redo"))},
		{Keys: []string{"p"}, Label: "Play it", Hint: "play", Do: always(func() { s.try(false) })},
		{Keys: []string{"b"}, Label: "Let the bot try", Hint: "bot", Do: always(func() { s.try(true) })},
		{Keys: []string{"s", "ctrl+s"}, Label: "Save", Hint: "save", Do: always(func() { s.save(false) })},
		{Keys: []string{"n"}, Label: "Next problem", Do: always(s.nextProblem)},
		{Keys: []string{"!"}, Label: "All problems", Do: always(s.showProblems)},
		{Keys: []string{"o"}, Label: "Options", Hint: "options", Do: always(func() { s.showOptions(false) })},
		{Keys: []string{"?"}, Label: "Help", Hint: "help", Do: always(s.showHelp)},
		{Keys: []string{"q", "esc"}, Label: "Leave", Hint: "leave", Do: always(s.quit)},
	}
}

// Hints implements [shell.Screen].
func (s *screen) Hints() (hints []ui.Hint) {
	vital := []string{"u", "p", "s", "o", "?"}
	for _, command := range append(s.editor.Commands(), s.commands()...) {
		if command.Hint != "" {
			hint := s.env.Hint("", command.Keys[0])
			hint.Label, hint.Vital = s.say(command.Hint), slices.Contains(vital, command.Keys[0])
			hints = append(hints, hint)
		}
	}
	return hints
}

func (s *screen) say(m cell.Msg) string { return s.env.SayOf(s.game, m) }

func (s *screen) showHelp() {
	keys := []screens.KeyHelp{{Label: "Move", Keys: []string{"left", "right", "up", "down"}}}
	for _, command := range append(s.editor.Commands(), s.commands()...) {
		if command.Mark.Glyph == "" { // the panel shows those
			keys = append(keys, screens.KeyHelp{Label: command.Label, Keys: command.Keys[:min(len(command.Keys), 2)]})
		}
	}
	paragraphs := append(s.editor.Help(), "Problems are marked with ! as you work. A map that has some can be saved, but not played.")
	s.cover()
	s.env.Push(help.NewPage(s.env.Shell, s.game, "Editor", paragraphs, keys))
}

func (s *screen) nextProblem() {
	if len(s.problems) == 0 {
		s.env.Tell("The map has no problems.")
		return
	}
	s.visit(s.problems[s.visited%len(s.problems)])
	s.visited++
}

func (s *screen) visit(problem games.Problem) {
	if problem.Placed {
		s.editor.Visit(problem)
	}
	s.env.Complain(problem.Cause)
}

func (s *screen) showProblems() {
	if len(s.problems) == 0 {
		s.nextProblem()
		return
	}
	var items []ui.Item
	for _, problem := range s.problems {
		items = append(items, ui.Item{Label: s.env.Explain(problem.Cause), Enter: func() {
			s.env.Back()
			s.visit(problem)
		}})
	}
	s.cover()
	s.env.Push(&dialog{sh: s.env.Shell, title: "PROBLEMS", under: s, wide: true, items: func() []ui.Item { return items }})
}

// showOptions lists the map's properties and, for the mouse, every command.
func (s *screen) showOptions(commandsFirst bool) {
	s.cover()
	s.env.Push(&dialog{sh: s.env.Shell, title: "OPTIONS", under: s, items: func() []ui.Item {
		parts := [][]ui.Item{s.propertyItems(), {{}}, s.commandItems(s.editor.Commands())}
		if commandsFirst {
			slices.Reverse(parts)
		}
		saveAs := games.Command{Label: "Save under another name", Do: always(func() { s.askName("", false) })}
		return append(slices.Concat(parts...), s.commandItems(append([]games.Command{saveAs}, s.commands()...))...)
	}})
}

func (s *screen) commandItems(commands []games.Command) (items []ui.Item) {
	for _, command := range commands {
		if command.Mark.Glyph != "" || slices.Contains(command.Keys, "o") {
			continue
		}
		items = append(items, ui.Item{Label: s.say(command.Label), Value: cmp.Or(command.Keys...), Enter: func() {
			s.env.Back()
			s.run(command.Do)
		}})
	}
	return items
}

func (s *screen) propertyItems() (items []ui.Item) {
	look := s.env.Look(s.game)
	for _, property := range s.editor.Properties(look) {
		item := ui.Item{Label: s.say(property.Label), Value: look.Truncate(property.Value, 2*ui.StepperWidth)}
		if property.Step != nil {
			item.Step = func(by int) { s.run(func() error { return property.Step(by) }) }
		}
		if property.Type != nil {
			item.Enter = func() { s.askValue(property) }
		}
		if item.Value == "" {
			item.Value = "..."
		}
		items = append(items, item)
	}
	mode := s.trial.ModeItem(s.env.Shell, func() {})
	mode.Label = s.say("Try it in")
	return append(items, mode)
}

func (s *screen) askValue(property games.Property) {
	const width = 34
	s.cover()
	title := cell.Msg(s.say(property.Label)) // the prompt has only the arcade's own catalogue
	s.env.AskText(shell.Prompt{Title: title, Field: ui.Field{Text: property.Value, Width: width}, Submit: func(text string) {
		if err := property.Type(text); err != nil {
			s.env.Complain(err)
			return
		}
		s.noteChange()
		s.env.Back()
	}})
}
