package record

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/runecade/runecade/games/core"
)

// The limits of the text form, beside MaxTicks and MaxSteps.
const (
	MaxBytes     = 64 << 20
	maxHeadBytes = 4 << 20
	maxHeadLines = 256
	maxNameBytes = 256
	// maxFileBytes allows for a map file whose every byte was decoded into three.
	maxFileBytes = 768 << 10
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

// Parse reads the text form of a record of any of a rulebook's rulesets. It checks
// the form and the limits; [Claim.Verify] checks the play.
func Parse(text string, rulebook core.Rulebook) (*Claim, error) {
	p := parser{rulebook: rulebook, seen: map[string]bool{}}
	p.Setup.Options, p.Skill = map[string]string{}, UsualSkill
	for line := range strings.Lines(text) {
		p.line++
		if err := p.read(strings.TrimSpace(line)); err != nil {
			if p.started && !p.ended && !strings.HasSuffix(line, "\n") {
				break
			}
			return nil, core.ErrorAt(p.line, 0, "%w", err)
		}
	}
	switch {
	case !p.started:
		return nil, core.Errorf("not a replay: no line reads %q", signature+" "+strconv.Itoa(FormatVersion))
	case !p.ended:
		return nil, core.ErrorAt(p.line, 0, "the replay is cut off: it has no \"end\" line")
	}
	return &p.Claim, nil
}

type parser struct {
	Claim
	rulebook                core.Rulebook
	game                    string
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
		return core.Errorf("set-up and result are past the limit of %d lines or %d MiB", maxHeadLines, maxHeadBytes>>20)
	}
	word, rest := cutWord(line)
	switch word {
	case "result":
		return p.readResult(rest)
	case "end":
		return p.readEnd()
	}
	if p.playing {
		return core.Errorf("%.40q is out of place among the actions", word)
	}
	return p.readHead(word, rest)
}

func (p *parser) readSignature(line string) error {
	first, rest := cutWord(line)
	second, version := cutWord(rest)
	if first+" "+second != signature || version == "" || strings.Trim(version, "0123456789") != "" {
		return nil
	}
	if _, err := number("version", version, 1, FormatVersion); err != nil {
		return core.Errorf("unknown replay format version %.20s: this runecade reads versions 1 to %d", version, FormatVersion)
	}
	p.started = true
	return nil
}

func (p *parser) readHead(word, rest string) (err error) {
	if p.seen[word] && !slices.Contains([]string{"option", "player", "file"}, word) {
		return core.Errorf("a second %q line", word)
	}
	p.seen[word] = true
	if p.game == "" && word != "game" {
		return errors.New(`the "game" line must come first`)
	}
	switch word {
	case "game":
		p.game = strings.ToLower(rest)
		if len(p.rulebook.Versions(p.game)) == 0 {
			return core.Errorf("unknown game %.40q", rest)
		}
	case "rules":
		p.Setup.Rules, err = number("rules", rest, 0, 9999)
		if err == nil {
			p.Rules, err = p.rulebook.Find(p.game, p.Setup.Rules)
		}
	case "mode":
		p.Setup.Mode = strings.ToLower(clip(rest))
	case "seed":
		p.Setup.Seed, err = strconv.ParseUint(rest, 10, 64)
		if err != nil {
			return core.Errorf("the seed %.40q is not a whole number", rest)
		}
	case "level":
		p.Setup.Level, err = number("level", rest, 1, 9999)
	case "seats":
		p.Setup.Seats, err = number("seats", rest, 1, core.MaxSeats)
	case "skill":
		return p.readSkill(rest)
	case "option":
		return p.readOption(rest)
	case "player":
		return p.readPlayer(rest)
	case "taken-over":
		if rest != "" {
			return errors.New(`"taken-over" takes no value`)
		}
		p.TakenOver = true
	case "map":
		p.Setup.Map = new(core.File)
		*p.Setup.Map, err = quotedFile(rest)
	case "file":
		return p.readFile(rest)
	default:
		return core.Errorf("unknown word %.40q", word)
	}
	return err
}

func (p *parser) readSkill(name string) error {
	skill, ok := core.ParseSkill(name)
	if !ok {
		return core.Errorf("the skill %.40q is not novice, average or expert", name)
	}
	p.Skill = skill
	return nil
}

func (p *parser) readOption(text string) error {
	name, value := cutWord(clip(text))
	if _, twice := p.Setup.Options[name]; twice {
		return core.Errorf("a second value for the option %.40q", name)
	}
	p.Setup.Options[name] = strings.ToLower(value)
	return nil
}

func (p *parser) readPlayer(text string) error {
	name, err := strconv.Unquote(text)
	if err != nil || len(name) > maxNameBytes || len(p.Players) == core.MaxSeats {
		return core.Errorf("a replay has at most %d players, each a quoted name of at most %d bytes", core.MaxSeats, maxNameBytes)
	}
	p.Players = append(p.Players, name)
	return nil
}

func (p *parser) readFile(text string) error {
	file, err := quotedFile(text)
	if err != nil {
		return err
	}
	if _, missing := p.Setup.File(file.Name); missing == nil {
		return core.Errorf("a second file named %.40q", file.Name)
	}
	p.Setup.Files = append(p.Setup.Files, file)
	return nil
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
			return core.Errorf("no %q line above this one", word)
		}
	}
	p.Setup.Seats = cmp.Or(p.Setup.Seats, p.Mode().MinSeats, 1)
	return p.Rules.Check(p.Setup)
}

func (p *parser) readStep(line string) error {
	if err := p.endHead(); err != nil {
		return err
	}
	if len(p.Steps) == MaxSteps {
		return core.Errorf("past the limit of %d actions", MaxSteps)
	}
	if len(p.claims) > 0 {
		return errors.New("an action after the result")
	}
	word, rest := cutWord(line)
	tick, err := number("tick", word, p.Ticks, MaxTicks)
	if err != nil {
		return err
	}
	step := core.Step{Tick: tick}
	word, rest = cutWord(rest)
	if len(word) > 2 && word[1] == ':' && word[0] > '0' && int(word[0]-'0') < p.Setup.Seats {
		step.Seat, word = word[0]-'0', word[2:]
	}
	verb := slices.Index(p.Rules.Verbs, word)
	if verb < 0 {
		return core.Errorf("%s has no action %.40q", p.game, word)
	}
	step.Verb = core.Verb(verb)
	for _, operand := range []*int32{&step.A, &step.B} {
		word, rest = cutWord(rest)
		if word == "" {
			break
		}
		value, err := number("value", word, math.MinInt32, math.MaxInt32)
		if err != nil {
			return err
		}
		*operand = int32(value)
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
		p.Ticks, err = number("ticks", value, p.Ticks, MaxTicks)
	}
	return err
}

func (p *parser) readEnd() error {
	p.ended = true
	for _, name := range []string{"result score", "result ticks", "result over"} {
		if !p.seen[name] {
			return core.Errorf("no %q line above this one", name)
		}
	}
	return nil
}
