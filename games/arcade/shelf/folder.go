package shelf

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/files"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
)

// maxFiles bounds what is read from a folder.
const maxFiles = 500

// Folder is the shelf of the player at this computer. It also saves maps that are files elsewhere.
type Folder struct {
	games        games.List
	maps, drafts string
}

// NewFolder returns the shelf in the player's folders, which need not exist.
func NewFolder(list games.List, paths files.Paths) *Folder {
	return &Folder{list, absolute(paths.Maps), paths.Drafts}
}

// absolute gives a file one path, wherever the arcade was started.
func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// At returns the map that a file is or would be, without its text. Its game is nil unless the
// file's name ends as the editor would have ended it, such as in ".maze".
func At(list games.List, path string) Map {
	extension := filepath.Ext(path)
	m := Map{File: core.File{Name: strings.TrimSuffix(filepath.Base(path), extension)}, Own: true, Path: absolute(path)}
	for _, game := range list {
		if game.Maps != nil && strings.EqualFold(extension, extensionOf(game)) {
			m.Game = game
		}
	}
	return m
}

func extensionOf(game *games.Game) string { return "." + string(game.Maps.Noun) }

// ReadFile returns the map in a file. Its game is nil if it looks like none's.
func ReadFile(list games.List, path string) (m Map, err error) {
	m = At(list, path)
	m.Text, err = files.ReadText(path, maps.MaxBytes)
	if m.Game == nil {
		m.Game = list.GameOfMap(m.Text)
	}
	return m, err
}

// filesIn lists the files of a folder, but not those that editors hide or leave behind.
func filesIn(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder) // most players have no such folder
	for _, entry := range entries[:min(len(entries), maxFiles)] {
		path := filepath.Join(folder, entry.Name())
		info, err := os.Stat(path)
		if err == nil && info.Mode().IsRegular() && !strings.HasPrefix(entry.Name(), ".") && !strings.HasSuffix(path, "~") {
			paths = append(paths, path)
		}
	}
	return paths
}

// Maps implements [Shelf].
func (f *Folder) Maps(context.Context) (found []Map, _ error) {
	for _, path := range filesIn(f.maps) {
		if m, err := ReadFile(f.games, path); err == nil && m.Game != nil {
			found = append(found, m)
		}
	}
	return found, nil
}

// New implements [Shelf].
func (f *Folder) New(game *games.Game, name string) Map {
	return At(f.games, filepath.Join(f.maps, name+extensionOf(game)))
}

// Read implements [Shelf].
func (f *Folder) Read(_ context.Context, m Map) (string, error) {
	text, err := files.ReadText(m.Path, maps.MaxBytes)
	return text, unlessMissing(err)
}

func unlessMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Save implements [Shelf].
func (f *Folder) Save(ctx context.Context, m Map, over string) error {
	saved, err := f.Read(ctx, m)
	if err != nil {
		return err
	}
	if saved != over {
		return ErrChanged
	}
	if err := keepOriginal(m, saved); err != nil {
		return err
	}
	if err := write(m.Path, []byte(m.Text)); err != nil {
		return err
	}
	_ = f.RemoveDraft(ctx, m) // the map is saved all the same
	return nil
}

// keepOriginal copies a file that is about to lose its comments or layout to FILE~, once.
func keepOriginal(m Map, text string) error {
	canonical, _ := m.Game.Maps.Canonical(text) // what cannot be played has no canonical form
	if text == "" || text == canonical || files.Exists(m.Path+"~") {
		return nil
	}
	return write(m.Path+"~", []byte(text))
}

func write(path string, data []byte) error {
	if err := files.MakeFolderFor(path); err != nil {
		return err
	}
	return files.Replace(path, data)
}

// Remove implements [Shelf].
func (f *Folder) Remove(_ context.Context, m Map) error { return unlessMissing(os.Remove(m.Path)) }

// draftFile is what the file of a draft holds.
type draftFile struct {
	Game string `json:"game"`
	Path string `json:"path"`
	Text string `json:"text"`
}

func (f *Folder) draftPath(m Map) string {
	sum := sha256.Sum256([]byte(m.Path))
	return filepath.Join(f.drafts, hex.EncodeToString(sum[:8])+".json")
}

// Drafts implements [Shelf].
func (f *Folder) Drafts(context.Context) (found []Map, _ error) {
	for _, path := range filesIn(f.drafts) {
		var draft draftFile
		text, err := files.ReadText(path, 2*maps.MaxBytes)
		if err != nil || json.Unmarshal([]byte(text), &draft) != nil {
			continue
		}
		m := At(f.games, draft.Path)
		m.Game, m.Text, m.Draft = f.games.Find(draft.Game), draft.Text, true
		if m.Game != nil && m.Game.Maps != nil && m.Game.Maps.Edit != nil {
			found = append(found, m)
		}
	}
	return found, nil
}

// SaveDraft implements [Shelf].
func (f *Folder) SaveDraft(_ context.Context, m Map) error {
	data, _ := json.Marshal(draftFile{m.Game.Name, m.Path, m.Text}) // plain data
	return write(f.draftPath(m), data)
}

// RemoveDraft implements [Shelf].
func (f *Folder) RemoveDraft(_ context.Context, m Map) error {
	return unlessMissing(os.Remove(f.draftPath(m)))
}
