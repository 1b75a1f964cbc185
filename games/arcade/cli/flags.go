package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/core"
)

// explainFlagError puts the flag parser's complaints in a player's words.
func explainFlagError(_ *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return usagef("unknown flag %s", dashes+unknown.GetSpecifiedName())
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return usagef("--%s needs a value", bare.GetFlag().Name)
	}
	if malformed, ok := errors.AsType[*pflag.InvalidSyntaxError](err); ok {
		return usagef("unknown flag %s", malformed.GetSpecifiedFlag())
	}
	invalid, ok := errors.AsType[*pflag.InvalidValueError](err)
	if !ok {
		return usage(err)
	}
	name, value := invalid.GetFlag().Name, invalid.GetValue()
	switch invalid.GetFlag().Value.Type() {
	case "duration":
		return usagef("--%s takes a time such as 500ms, 30s or 5m, not %q", name, value)
	case "skill":
		return usagef("--%s takes novice, average or expert, not %q", name, value)
	case "URL": // which may hold a password
		return usagef("--%s needs a value", name)
	case "bool":
		return usagef("--%s takes no value, not %q", name, value)
	}
	return usagef("--%s takes a whole number, from 0, not %q", name, value)
}

// decimal is the value of a flag that takes a whole number. The parser's own would read 010 as octal.
type decimal[T int | uint64] struct{ value *T }

func (d decimal[T]) Set(text string) error {
	n, err := strconv.ParseUint(strings.TrimPrefix(strings.TrimSpace(text), "+"), 10, 64)
	if err == nil && (T(n) < 0 || uint64(T(n)) != n) {
		err = strconv.ErrRange
	}
	*d.value = T(n)
	return err
}

func (d decimal[T]) String() string { return fmt.Sprint(*d.value) }
func (decimal[T]) Type() string     { return "int" }

// fileName is the value of a flag that takes a file's name. The shell leaves the ~ of --map=~/a alone.
type fileName struct{ value *string }

func (p fileName) Set(text string) error {
	*p.value = files.ExpandHome(text)
	return nil
}

func (p fileName) String() string { return *p.value }
func (fileName) Type() string     { return "string" }

// skillName is the value of a flag that takes a bot's skill, in any letter case.
type skillName struct{ value *core.Skill }

func (n skillName) Set(text string) error {
	skill, ok := core.ParseSkill(strings.TrimSpace(text))
	if !ok {
		return strconv.ErrSyntax
	}
	*n.value = skill
	return nil
}

func (n skillName) String() string { return n.value.String() }
func (skillName) Type() string     { return "skill" }

// runNumber reads the number of a stored run.
func runNumber(text string) (int64, error) {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return 0, usagef("%q is not the number of a run", text)
	}
	return id, nil
}
