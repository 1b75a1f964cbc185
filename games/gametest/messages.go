package gametest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/term/cell"
)

// CheckCatalogs compares a folder of translations with the source of some packages.
// Each catalogue must hold every message there and no other, with the same placeholders.
//
// A message is a constant of type [cell.Msg], the text given to [errors.New], or the format
// given to core.Errorf or to any other function of ours with a parameter named format.
func CheckCatalogs(t *testing.T, translations fs.FS, patterns ...string) {
	t.Helper()
	source := readSource(t, patterns)
	for _, fault := range source.faults {
		t.Error(fault)
	}
	for _, language := range locale.Languages() {
		if language == locale.English {
			continue
		}
		for _, fault := range compare(locale.Read(translations, language), source.messages) {
			t.Error(fault)
		}
	}
}

var (
	placeholder = regexp.MustCompile(`\{\w?\}`)
	verb        = regexp.MustCompile(`%([-+# 0-9.]*)(?:\[(\d)\])?([a-zA-Z%])`)
	twoLetters  = regexp.MustCompile(`[A-Za-z]{2}`)
)

func hasWords(text string) bool { return twoLetters.MatchString(verb.ReplaceAllString(text, "")) }

// verbs returns the printf verb that a format applies to each argument, counted from 1.
func verbs(format string) map[int]string {
	found, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		flags, index, letter := match[1], match[2], match[3]
		if letter == "%" {
			continue
		}
		if index != "" {
			next = int(index[0] - '0')
		}
		found[next] = flags + letter
		next++
	}
	return found
}

// compare returns what is wrong with a catalogue.
func compare(catalog cell.Catalog, used map[cell.Msg]use) (faults []string) {
	for message, use := range used {
		english := string(message)
		translated, ok := catalog[message]
		var fault string
		switch {
		case !use.inError && strings.ContainsFunc(english, func(r rune) bool { return r > unicode.MaxASCII }):
			fault = "a character that is not ASCII in"
		case !ok && hasWords(english):
			fault = "no translation of"
		case ok && use.inError && !maps.Equal(verbs(english), verbs(translated)):
			fault = "other verbs in the translation of"
		case ok && !slices.Equal(placeholder.FindAllString(english, -1), placeholder.FindAllString(translated, -1)):
			fault = "other placeholders in the translation of"
		default:
			continue
		}
		faults = append(faults, fmt.Sprintf("%s: %s %q", use.place, fault, message))
	}
	for message := range catalog {
		if _, ok := used[message]; !ok {
			faults = append(faults, fmt.Sprintf("nothing uses %q", message))
		}
	}
	slices.Sort(faults)
	return faults
}

// use is where a message stands in the source.
type use struct {
	place   token.Position
	inError bool
}

// source is what the type checker has found in some packages.
type source struct {
	files    *token.FileSet
	info     types.Info
	messages map[cell.Msg]use
	faults   []string // errors that cannot be translated
}

func readSource(t *testing.T, patterns []string) *source {
	t.Helper()
	packages, exports := listPackages(t, patterns)
	s := &source{files: token.NewFileSet(), messages: map[cell.Msg]use{}}
	checker := types.Config{Importer: importer.ForCompiler(s.files, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})}
	for _, pkg := range packages {
		var files []*ast.File
		for _, name := range pkg.GoFiles {
			file, err := parser.ParseFile(s.files, filepath.Join(pkg.Dir, name), nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		s.info = types.Info{Types: map[ast.Expr]types.TypeAndValue{}, Uses: map[*ast.Ident]types.Object{}}
		if _, err := checker.Check(pkg.ImportPath, s.files, files, &s.info); err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			ast.Inspect(file, s.visit)
		}
	}
	return s
}

// visit notes the message that a node is or passes on, and reports whether to look inside it.
func (s *source) visit(node ast.Node) bool {
	if call, ok := node.(*ast.CallExpr); ok {
		s.visitCall(call)
	}
	expr, _ := node.(ast.Expr)
	switch typed := s.info.Types[expr]; {
	case typed.Type == nil:
		return true
	case typed.Value != nil && strings.HasSuffix(typed.Type.String(), "/cell.Msg"):
		s.messages[cell.Msg(constant.StringVal(typed.Value))] = use{place: s.files.Position(node.Pos())}
		return false
	default:
		return !strings.HasSuffix(typed.Type.String(), "/cell.Catalog")
	}
}

func (s *source) visitCall(call *ast.CallExpr) {
	name, _ := call.Fun.(*ast.Ident)
	if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
		name = selector.Sel
	}
	callee := s.info.Uses[name]
	signature, ok := s.info.TypeOf(call.Fun).(*types.Signature)
	if !ok || callee == nil || callee.Pkg() == nil {
		return
	}
	ours := strings.Contains(callee.Pkg().Path(), "/runecade")
	fullName := callee.Pkg().Path() + "." + callee.Name()
	for i, arg := range call.Args[:min(len(call.Args), signature.Params().Len())] {
		value := s.info.Types[arg].Value
		if value == nil || value.Kind() != constant.String {
			continue
		}
		text, place := constant.StringVal(value), s.files.Position(arg.Pos())
		isFormat := signature.Variadic() && signature.Params().At(i).Name() == "format"
		switch {
		case fullName == "errors.New", ours && isFormat:
			s.messages[cell.Msg(text)] = use{place: place, inError: true}
		case fullName == "fmt.Errorf" && isFormat && hasWords(text):
			s.faults = append(s.faults, fmt.Sprintf("%s: %q cannot be translated: use core.Errorf", place, text))
		}
	}
}

type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
	DepOnly                 bool
}

// listPackages returns the packages that match, less those for tests, and where each import's compiled
// form lies.
func listPackages(t *testing.T, patterns []string) (matched []listedPackage, exports map[string]string) {
	t.Helper()
	args := append([]string{"list", "-export", "-deps", "-json=ImportPath,Dir,Export,GoFiles,DepOnly"}, patterns...)
	out, err := exec.Command("go", args...).Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	exports = map[string]string{}
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var pkg listedPackage
		if err := decoder.Decode(&pkg); err != nil {
			t.Fatal(err)
		}
		exports[pkg.ImportPath] = pkg.Export
		isForTests := strings.HasSuffix(pkg.ImportPath, "test") || strings.HasSuffix(pkg.ImportPath, "/testbed")
		if !pkg.DepOnly && !isForTests {
			matched = append(matched, pkg)
		}
	}
	return matched, exports
}
