package replay

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/maps"
)

// The limits of the text form, beside MaxTicks and MaxSteps.
const (
	MaxBytes     = 64 << 20
	maxHeadBytes = 4 << 20
	maxHeadLines = 256
	maxNameBytes = 256
)

// Claim is a record as read from text, with the result that it says it has.
type Claim struct {
	Record
	claims []claim
}

type claim struct {
	line        int
	name, value string
}

// Parse reads the text form of a record of one of the listed games. It checks
// the form and the limits; [Claim.Verify] checks the play.
func Parse(text string, list games.List) (*Claim, error) {
	p := parser{list: list, seen: map[string]bool{}}
	p.Setup.Options = map[string]string{}
	for line := range strings.Lines(text) {
		p.line++
		if err := p.read(strings.TrimSpace(line)); err != nil {
			if p.started && !p.ended && !strings.HasSuffix(line, "\n") {
				break
			}
			return nil, maps.Faultf(p.line, 0, "%.300s", err)
		}
	}
	switch {
	case !p.started:
		return nil, fmt.Errorf("not a replay: no line reads %q", signature+" 1")
	case !p.ended:
		return nil, maps.Faultf(p.line, 0, "the replay is cut off: it has no \"end\" line")
	}
	return &p.Claim, nil
}

type parser struct {
	Claim
	list                    games.List
	line                    int
	headLines, headBytes    int
	started, playing, ended bool
	seen                    map[string]bool
}

func (p *parser) read(line string) error {
	switch {
	case line == "" || line[0] == '#':
		return nil
	case !p.started: // whatever stands above the signature is a title
		return p.readSignature(line)
	case p.ended:
		return errors.New(`text after the "end" line`)
	case line[0] >= '0' && line[0] <= '9':
		return p.readStep(line)
	}
	p.headLines, p.headBytes = p.headLines+1, p.headBytes+len(line)
	if p.headLines > maxHeadLines || p.headBytes > maxHeadBytes {
		return fmt.Errorf("set-up and result are past the limit of %d lines or %d MiB", maxHeadLines, maxHeadBytes>>20)
	}
	word, rest := cutWord(line)
	switch word {
	case "result":
		return p.readResult(rest)
	case "end":
		return p.readEnd()
	}
	if p.playing {
		return fmt.Errorf("%.40q is out of place among the actions", word)
	}
	return p.readHead(word, rest)
}

func (p *parser) readSignature(line string) error {
	first, rest := cutWord(line)
	second, version := cutWord(rest)
	if first+" "+second != signature || version == "" || strings.Trim(version, "0123456789") != "" {
		return nil
	}
	if version != strconv.Itoa(FormatVersion) {
		return fmt.Errorf("unknown replay format version %.20s: this runecade reads version %d", version, FormatVersion)
	}
	p.started = true
	return nil
}

func (p *parser) readHead(word, rest string) (err error) {
	if p.seen[word] && !slices.Contains([]string{"option", "player", "file"}, word) {
		return fmt.Errorf("a second %q line", word)
	}
	p.seen[word] = true
	if p.Game == nil && word != "game" {
		return errors.New(`the "game" line must come first`)
	}
	switch word {
	case "game":
		if p.Game = p.list.Find(strings.ToLower(rest)); p.Game == nil {
			return fmt.Errorf("unknown game %.40q", rest)
		}
	case "rules":
		if rest != strconv.Itoa(p.Game.RulesVersion) {
			return fmt.Errorf("unknown %s rules version %.20q: this runecade has version %d",
				p.Game.Name, rest, p.Game.RulesVersion)
		}
	case "mode":
		p.Setup.Mode = strings.ToLower(rest)
	case "seed":
		if p.Setup.Seed, err = strconv.ParseUint(rest, 10, 64); err != nil {
			return fmt.Errorf("the seed %.40q is not a whole number", rest)
		}
	case "level":
		p.Setup.Level, err = number("level", rest, 1, 9999)
	case "option":
		name, value := cutWord(rest)
		if _, twice := p.Setup.Options[name]; twice {
			return fmt.Errorf("a second value for the option %.40q", name)
		}
		p.Setup.Options[name] = strings.ToLower(value)
	case "player":
		name, err := strconv.Unquote(rest)
		if err != nil || len(name) > maxNameBytes || len(p.Players) == 2 {
			return fmt.Errorf("a replay has at most two players, each a quoted name of at most %d bytes", maxNameBytes)
		}
		p.Players = append(p.Players, name)
	case "taken-over":
		if rest != "" {
			return errors.New(`"taken-over" takes no value`)
		}
		p.TakenOver = true
	case "map":
		p.Setup.Map = new(games.File)
		*p.Setup.Map, err = quotedFile(rest)
	case "file":
		var file games.File
		file, err = quotedFile(rest)
		if _, missing := p.Setup.File(file.Name); err == nil && missing == nil {
			return fmt.Errorf("a second file named %.40q", file.Name)
		}
		p.Setup.Files = append(p.Setup.Files, file)
	default:
		return fmt.Errorf("unknown word %.40q", word)
	}
	return err
}

// endHead checks the set-up, once, when the first line that is not part of it
// comes.
func (p *parser) endHead() error {
	if p.playing {
		return nil
	}
	p.playing = true
	for _, word := range []string{"game", "rules", "mode", "seed", "level"} {
		if !p.seen[word] {
			return fmt.Errorf("no %q line above this one", word)
		}
	}
	return p.Game.Check(p.Setup)
}

func (p *parser) readStep(line string) error {
	if err := p.endHead(); err != nil {
		return err
	}
	if len(p.Steps) == MaxSteps {
		return fmt.Errorf("past the limit of %d actions", MaxSteps)
	}
	if len(p.claims) > 0 {
		return errors.New("an action after the result")
	}
	word, rest := cutWord(line)
	tick, err := number("tick", word, p.Ticks, MaxTicks)
	if err != nil {
		return err
	}
	step := games.Step{Tick: tick}
	word, rest = cutWord(rest)
	if verb, ok := strings.CutPrefix(word, "1:"); ok && p.Seats() == 2 {
		word, step.Seat = verb, 1
	}
	verb := slices.Index(p.Game.Verbs, word)
	if verb < 0 {
		return fmt.Errorf("%s has no action %.40q", p.Game.Name, word)
	}
	step.Verb = games.Verb(verb)
	for _, operand := range []*int32{&step.A, &step.B} {
		if word, rest = cutWord(rest); word != "" {
			value, err := number("value", word, -1<<31, 1<<31-1)
			if err != nil {
				return err
			}
			*operand = int32(value)
		}
	}
	if rest != "" {
		return errors.New("an action has at most two numbers")
	}
	p.Steps, p.Ticks = append(p.Steps, step), tick
	return nil
}

func (p *parser) readResult(rest string) (err error) {
	if err := p.endHead(); err != nil {
		return err
	}
	name, value := cutWord(rest)
	p.claims = append(p.claims, claim{p.line, name, strings.ToLower(value)})
	p.seen["result "+name] = true
	if name == "ticks" {
		p.Ticks, err = number("tick count", value, p.Ticks, MaxTicks)
	}
	return err
}

func (p *parser) readEnd() error {
	p.ended = true
	for _, name := range []string{"result score", "result ticks", "result over"} {
		if !p.seen[name] {
			return fmt.Errorf("no %q line above this one", name)
		}
	}
	return nil
}

// cutWord splits off the first word, in lower case.
func cutWord(s string) (word, rest string) {
	if i := strings.IndexFunc(s, unicode.IsSpace); i >= 0 {
		return strings.ToLower(s[:i]), strings.TrimSpace(s[i:])
	}
	return strings.ToLower(s), ""
}

func number(what, word string, least, most int) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("the %s %.40q is not a number from %d to %d", what, word, least, most)
	}
	return n, nil
}

func quotedFile(s string) (games.File, error) {
	quotedName, _ := strconv.QuotedPrefix(s) // empty on failure, which Unquote refuses
	name, nameErr := strconv.Unquote(quotedName)
	text, textErr := strconv.Unquote(strings.TrimSpace(s[len(quotedName):]))
	if nameErr != nil || textErr != nil {
		return games.File{}, errors.New("expected a quoted name and a quoted text")
	}
	// Decoding can turn each byte of a map file into three.
	if len(name) > maxNameBytes || len(text) > 3*maps.MaxBytes {
		return games.File{}, errors.New("an embedded file is past the size limit")
	}
	return games.File{Name: name, Text: text}, nil
}
