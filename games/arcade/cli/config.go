package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/core"
)

// addConfigFlag has serve, and each command under it, check its flags and take the others from a file.
func (in *invocation) addConfigFlag(serve *cobra.Command, options *serveOptions) {
	var path string
	serve.PersistentFlags().Var(fileName{&path}, "config", in.say("read the flags of serve from this TOML `file`"))
	serve.PersistentPreRunE = func(c *cobra.Command, args []string) error {
		mistakes := []error{c.Root().PersistentPreRunE(c, args)}
		c.Flags().Visit(func(flag *pflag.Flag) { mistakes = append(mistakes, usage(options.check(flag.Name))) })
		if err := errors.Join(mistakes...); err != nil || !c.Flags().Changed("config") {
			return err
		}
		if path == "" {
			return usagef("--%s needs a value", "config")
		}
		return configFile{path, serve.LocalFlags(), options}.read()
	}
}

// configFile gives values to the flags that neither the command line nor the environment has.
type configFile struct {
	path    string
	flags   *pflag.FlagSet
	options *serveOptions
}

func (f configFile) read() error {
	text, err := files.ReadText(f.path, settings.MaxBytes)
	if err != nil {
		return err
	}
	pairs, err := settings.Pairs(text)
	if err != nil {
		return core.InFile(f.path, err)
	}
	var mistakes []error
	lines := map[*pflag.Flag]int{}
	for _, pair := range pairs {
		flag := f.flags.Lookup(strings.ReplaceAll(pair.Path, "_", "-"))
		switch {
		case flag == nil || flag.Name == "config" || flag.Name == "help":
			err = core.Errorf("%q is not a flag of serve", pair.Path)
		case lines[flag] > 0:
			err = core.Errorf("%s is already set on line %d", flag.Name, lines[flag])
		default:
			lines[flag] = pair.Line
			err = f.apply(flag, pair.Value)
		}
		if err != nil {
			mistakes = append(mistakes, core.ErrorAt(pair.Line, 0, "%w", err))
		}
	}
	return core.InFile(f.path, errors.Join(mistakes...))
}

func (f configFile) apply(flag *pflag.Flag, value any) error {
	if flag.Changed || os.Getenv(environment[flag.Name]) != "" {
		return nil
	}
	values := []any{value}
	if list, isList := value.([]any); isList && flag.Value.Type() == "stringArray" {
		values = list
	}
	for _, value := range values {
		text, err := f.asTyped(flag, value)
		if err != nil {
			return err
		}
		if err := f.flags.Set(flag.Name, text); err != nil {
			return errors.Unwrap(explainFlagError(nil, err)) // the help would not mend a file
		}
	}
	return f.options.check(flag.Name)
}

// asTyped returns a value as it would stand on the command line.
func (f configFile) asTyped(flag *pflag.Flag, value any) (string, error) {
	switch value.(type) {
	case string, int64, float64:
	default:
		return "", core.Errorf("%s takes one number, or one text in quotes", flag.Name)
	}
	text := strings.TrimSpace(fmt.Sprint(value))
	if _, isFile := flag.Value.(fileName); isFile && text != "" && !filepath.IsAbs(files.ExpandHome(text)) {
		return filepath.Join(filepath.Dir(f.path), text), nil
	}
	return text, nil
}
