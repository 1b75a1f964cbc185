package gametest

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"io/fs"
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
func CheckCatalogs(t *testing.T, translations fs.FS, patterns ...string) {
	t.Helper()
	used := messagesIn(t, patterns)
	for _, language := range locale.Languages() {
		if language != locale.English {
			checkCatalog(t, locale.Read(translations, language), used)
		}
	}
}

func checkCatalog(t *testing.T, catalog cell.Catalog, used map[cell.Msg]token.Position) {
	placeholder, word := regexp.MustCompile(`\{\w?\}`), regexp.MustCompile(`[A-Za-z]{2}`)
	for message, place := range used {
		english := string(message)
		translated, ok := catalog[message]
		switch {
		case strings.ContainsFunc(english, func(r rune) bool { return r > unicode.MaxASCII }):
			t.Errorf("%s: %q is not ASCII", place, message)
		case !ok && word.MatchString(english):
			t.Errorf("%s: no translation of %q", place, message)
		case ok && !slices.Equal(placeholder.FindAllString(english, -1), placeholder.FindAllString(translated, -1)):
			t.Errorf("%s: %q and %q differ in their placeholders", place, message, translated)
		}
	}
	for message := range catalog {
		if _, ok := used[message]; !ok {
			t.Errorf("nothing uses %q", message)
		}
	}
}

type listedPackage struct {
	ImportPath, Dir, Export string
	GoFiles                 []string
	DepOnly                 bool
}

// messagesIn has the type checker find each constant of type cell.Msg outside a
// catalogue, and returns where it stands.
func messagesIn(t *testing.T, patterns []string) map[cell.Msg]token.Position {
	t.Helper()
	packages, exports := listPackages(t, patterns)
	fileSet, found := token.NewFileSet(), map[cell.Msg]token.Position{}
	checker := types.Config{Importer: importer.ForCompiler(fileSet, "gc", func(path string) (io.ReadCloser, error) {
		return os.Open(exports[path])
	})}
	for _, pkg := range packages {
		var files []*ast.File
		for _, name := range pkg.GoFiles {
			file, err := parser.ParseFile(fileSet, filepath.Join(pkg.Dir, name), nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
		info := types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		if _, err := checker.Check(pkg.ImportPath, fileSet, files, &info); err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			ast.Inspect(file, func(node ast.Node) bool {
				expr, _ := node.(ast.Expr)
				switch typed := info.Types[expr]; {
				case typed.Type == nil:
					return true
				case typed.Value != nil && strings.HasSuffix(typed.Type.String(), "/cell.Msg"):
					found[cell.Msg(constant.StringVal(typed.Value))] = fileSet.Position(node.Pos())
					return false
				default:
					return !strings.HasSuffix(typed.Type.String(), "/cell.Catalog")
				}
			})
		}
	}
	return found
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
		if exports[pkg.ImportPath] = pkg.Export; !pkg.DepOnly && !strings.HasSuffix(pkg.ImportPath, "test") {
			matched = append(matched, pkg)
		}
	}
	return matched, exports
}
