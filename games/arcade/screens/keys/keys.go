// Package keys is the screen on which a visitor to a server lists, links and removes SSH keys.
package keys

import (
	"context"
	"time"

	"github.com/runecade/runecade/games/arcade/account"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

// Manager changes a player's keys, as [account.Holder] does.
type Manager interface {
	Keyring(context.Context) (account.Keyring, error)
	Invite(context.Context) (code string, err error)
	Cancel(context.Context) error
	Apply(ctx context.Context, code string) (name string, err error)
	Confirm(ctx context.Context, fingerprint string) error
	Remove(ctx context.Context, fingerprint string) error
}

// Screen shows the keys of an account, and the step that linking one more has come to.
type Screen struct {
	sh      *shell.Shell
	manager Manager
	ownKey  string
	ring    account.Keyring
	// joining is the name of the account whose code this key has used.
	joining string
	list    ui.List
	age     int // ticks since ring was asked for
}

// New returns the screen for the player who has come with a key.
func New(sh *shell.Shell, manager Manager, ownKey string) *Screen {
	return &Screen{sh: sh, manager: manager, ownKey: ownKey}
}

// Describe says in a few words what a key is to a player who has come with ownKey.
func Describe(sh *shell.Shell, key account.Key, ownKey string) string {
	switch {
	case key.Fingerprint == ownKey:
		return sh.Say("in use")
	case key.IsLinked():
		return sh.Say("added {}", key.Since.UTC().Format(time.DateOnly))
	}
	return sh.Say("first key")
}

// Shown implements [shell.Shower].
func (s *Screen) Shown() { s.refresh() }

func (s *Screen) refresh() {
	s.age = 0
	shell.Go(s.sh, s.manager.Keyring, func(ring account.Keyring) {
		if ring.Link.Code != s.ring.Link.Code || ring.Link.Applicant != s.ring.Link.Applicant {
			s.list.At = 0 // each step has other choices
		}
		s.ring = ring
	})
}

// Advance implements [shell.Animated]. The other key may be on another node, so only the store
// knows when it has used the code.
func (s *Screen) Advance(ticks int) {
	s.age += ticks
	if s.age < core.Second {
		return
	}
	s.age = 0
	if s.ring.Link.Code != "" {
		s.refresh()
	}
}

// Idle implements [shell.Animated].
func (s *Screen) Idle() int { return core.Second - s.age }

// change does something to the keys, and shows what has come of it.
func (s *Screen) change(work func(context.Context) error) {
	shell.Open(s.sh, func(ctx context.Context) (struct{}, error) { return struct{}{}, work(ctx) }, func(struct{}) { s.refresh() })
}

func (s *Screen) items() []ui.Item {
	sh, link := s.sh, s.ring.Link
	var items []ui.Item
	switch {
	case link.Applicant != "":
		items = []ui.Item{
			{Label: sh.Say("Confirm the new key"), Enter: func() { s.askToConfirm(link.Applicant) }},
			{Label: sh.Say("Turn it away"), Enter: s.cancel},
		}
	case link.Code != "":
		items = []ui.Item{
			{Label: sh.Say("Code"), Value: link.Code, Color: cell.Accent},
			{Label: sh.Say("Or run there"), Value: "ssh HOST keys link " + link.Code},
			{Label: sh.Say("Withdraw the code"), Enter: s.cancel},
		}
	default:
		items = []ui.Item{
			{Label: sh.Say("Add another key to this account"), Enter: s.invite},
			{Label: sh.Say("Enter a code from another key"), Enter: s.askCode},
		}
	}
	items = append(items, ui.Item{})
	for _, key := range s.ring.Keys {
		items = append(items, ui.Item{
			Label: key.Fingerprint, Value: Describe(sh, key, s.ownKey), Enter: func() { s.askToRemove(key.Fingerprint) },
		})
	}
	return items
}

func (s *Screen) invite() {
	s.joining = ""
	s.change(func(ctx context.Context) error {
		_, err := s.manager.Invite(ctx)
		return err
	})
}

func (s *Screen) cancel() { s.change(s.manager.Cancel) }

func (s *Screen) askCode() {
	s.sh.AskText(shell.Prompt{Title: "LINK CODE", Field: ui.Field{Width: 16}, Submit: func(code string) {
		var refusal error
		shell.Open(s.sh, func(ctx context.Context) (name string, _ error) {
			name, refusal = s.manager.Apply(ctx, code)
			return name, nil
		}, func(name string) { s.applied(name, refusal) })
	}})
}

// applied shows a refusal in a dialog, as what to do about it does not fit the bottom line.
func (s *Screen) applied(name string, refusal error) {
	if refusal != nil {
		s.sh.Ask(shell.Question{Title: "NOT LINKED", Text: s.sh.Explain(refusal), No: "Back"})
		return
	}
	s.joining = name
	s.sh.Back()
}

func (s *Screen) askToConfirm(fingerprint string) {
	s.sh.Ask(shell.Question{
		Title: "LINK THIS KEY?", Yes: "Link it", No: "Back",
		Text:  s.sh.Say("{} will have full control of your account. Link it only if your other terminal shows the same fingerprint.", fingerprint),
		OnYes: func() { s.change(func(ctx context.Context) error { return s.manager.Confirm(ctx, fingerprint) }) },
	})
}

func (s *Screen) askToRemove(fingerprint string) {
	if len(s.ring.Keys) == 1 {
		s.sh.Complain(account.ErrLastKey)
		return
	}
	text := s.sh.Say("{} will no longer open your account, and its sessions will end.", fingerprint)
	if fingerprint == s.ownKey {
		text = s.sh.Say("This is the key in use. This session will end, and you will need another of your keys to come back.")
	}
	s.sh.Ask(shell.Question{
		Title: "REMOVE THIS KEY?", Text: text, Yes: "Remove it", No: "Keep",
		OnYes: func() { s.change(func(ctx context.Context) error { return s.manager.Remove(ctx, fingerprint) }) },
	})
}

// guidance says what to do next.
func (s *Screen) guidance() string {
	switch link := s.ring.Link; {
	case link.Applicant != "":
		return s.sh.Say("This key has used your code: {}", link.Applicant)
	case link.Code != "":
		return s.sh.Say("Connect with the new key, and enter the code on this screen there. It works once, for {} minutes.",
			int(account.LinkTime/time.Minute))
	case s.joining != "":
		return s.sh.Say("This key waits to join {}. Confirm it where you got the code, if the fingerprint there is the one below.", s.joining)
	}
	return s.sh.Say("Each key below opens your account. To play from another computer, add its key. Choose a key to remove it.")
}

// Handle implements [shell.Screen].
func (s *Screen) Handle(e input.Event) bool { return s.sh.HandleList(e, &s.list, s.items()) }

// Draw implements [shell.Screen].
func (s *Screen) Draw(c cell.Canvas) {
	const width, margin, listTop = 76, 2, 5
	items := s.items()
	inside := ui.Dialog(c, width, listTop+len(items)+3, c.T("SSH KEYS"), cell.Accent)
	ui.Paragraph(ui.Inset(inside, margin), 1, s.guidance(), cell.Style{})
	s.list.Draw(inside.Sub(0, listTop, inside.W, inside.H-listTop), items, true)
}

// Hints implements [shell.Screen].
func (s *Screen) Hints() []ui.Hint {
	return []ui.Hint{s.sh.Hint("select", "enter"), s.sh.Hint("choose", "up", "down"), s.sh.BackHint()}
}
