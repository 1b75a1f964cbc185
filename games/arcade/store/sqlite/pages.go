package sqlite

import (
	"encoding/binary"
	"io"
	"math"
	"os"
)

// This file reads rows straight from a database's pages, as SQLite's "Database File
// Format" describes them. SQLite finds a row through the file's header, the schema and a
// tree of pages, so one damaged page hides every row under it. Here, it hides only its own.

const (
	// pageSize is SQLite's default, which every store has.
	pageSize  = 4096
	tableLeaf = 0x0d
)

// pageReader reads a database as it stands with its log applied.
type pageReader struct {
	file, log io.ReaderAt
	count     uint32
	inLog     map[uint32]int64 // by page: where its latest version is
}

func newPageReader(file, log *os.File) *pageReader {
	r := &pageReader{file: file, log: log, inLog: map[uint32]int64{}}
	if info, err := file.Stat(); err == nil { // a missing file has no pages
		r.count = uint32((info.Size() + pageSize - 1) / pageSize)
	}
	r.indexLog()
	return r
}

// indexLog finds the pages that the log's committed transactions wrote.
func (r *pageReader) indexLog() {
	const logHeaderSize, frameHeaderSize = 32, 24
	var header [logHeaderSize]byte
	var frame [frameHeaderSize]byte
	if _, err := r.log.ReadAt(header[:], 0); err != nil {
		return
	}
	uncommitted := map[uint32]int64{}
	for at := int64(logHeaderSize); ; at += frameHeaderSize + pageSize {
		_, err := r.log.ReadAt(frame[:], at)
		if sameSalt := [8]byte(frame[8:]) == [8]byte(header[16:]); err != nil || !sameSalt {
			return
		}
		uncommitted[binary.BigEndian.Uint32(frame[:])] = at + frameHeaderSize
		if pagesAtCommit := binary.BigEndian.Uint32(frame[4:]); pagesAtCommit > 0 {
			for number, place := range uncommitted {
				r.inLog[number] = place
				r.count = max(r.count, min(number, pagesAtCommit))
			}
			clear(uncommitted)
		}
	}
}

// page returns a page, counted from 1. What cannot be read of it is zeros.
func (r *pageReader) page(number uint32) []byte {
	page := make([]byte, pageSize)
	if at, ok := r.inLog[number]; ok {
		_, _ = r.log.ReadAt(page, at)
	} else if number > 0 {
		_, _ = r.file.ReadAt(page, int64(number-1)*pageSize)
	}
	return page
}

// freePages returns the pages that are not in use, whose rows were deleted or moved.
func (r *pageReader) freePages() map[uint32]bool {
	const firstTrunkAt, maxLeaves = 32, pageSize/4 - 2
	free := map[uint32]bool{}
	trunk := binary.BigEndian.Uint32(r.page(1)[firstTrunkAt:])
	for trunk > 1 && trunk <= r.count && !free[trunk] {
		page := r.page(trunk)
		leaves := binary.BigEndian.Uint32(page[4:])
		if leaves > maxLeaves || page[0] == tableLeaf { // the list itself is damaged
			break
		}
		free[trunk] = true
		for i := range leaves {
			free[binary.BigEndian.Uint32(page[8+4*i:])] = true
		}
		trunk = binary.BigEndian.Uint32(page)
	}
	return free
}

// rawRow is a row of some table. Its values are nil, int64, float64, string or []byte.
type rawRow struct {
	id     int64
	values []any
}

// rows yields every row that can be read.
func (r *pageReader) rows(yield func(rawRow) bool) {
	const leafHeaderSize = 8
	free := r.freePages()
	for number := uint32(2); number <= r.count; number++ { // the first page holds only the schema
		page := r.page(number)
		if free[number] || page[0] != tableLeaf {
			continue
		}
		cells := min(int(binary.BigEndian.Uint16(page[3:])), (pageSize-leafHeaderSize)/2)
		for i := range cells {
			at := int(binary.BigEndian.Uint16(page[leafHeaderSize+2*i:]))
			row, ok := r.readCell(page[min(at, pageSize):])
			if ok && at >= leafHeaderSize && !yield(row) {
				return
			}
		}
	}
}

func (r *pageReader) readCell(cell []byte) (rawRow, bool) {
	const (
		maxLocal = pageSize - 35
		minLocal = (pageSize-12)*32/255 - 23
		perPage  = pageSize - 4
	)
	in := &byteReader{data: cell}
	size, id := in.varint(), in.varint()
	if size < 0 || size > int64(r.count)*pageSize {
		return rawRow{}, false
	}
	local := size
	if size > maxLocal {
		local = minLocal + (size-minLocal)%perPage
	}
	if local > maxLocal {
		local = minLocal
	}
	payload := append([]byte{}, in.take(local)...)
	for link := in; int64(len(payload)) < size; {
		next := uint32(link.integer(4))
		if link.failed || next < 2 || next > r.count {
			return rawRow{}, false
		}
		page := r.page(next)
		payload = append(payload, page[4:4+min(size-int64(len(payload)), perPage)]...)
		link = &byteReader{data: page}
	}
	values, ok := decodeRecord(payload)
	return rawRow{id, values}, ok && !in.failed
}

func decodeRecord(payload []byte) (values []any, ok bool) {
	body := &byteReader{data: payload}
	header := &byteReader{data: body.take((&byteReader{data: payload}).varint())}
	header.varint() // its own size
	for len(header.data) > 0 && !body.failed {
		switch kind := header.varint(); {
		case kind == 0:
			values = append(values, nil)
		case kind >= 1 && kind <= 6:
			values = append(values, body.integer([]int64{1, 2, 3, 4, 6, 8}[kind-1]))
		case kind == 7:
			values = append(values, math.Float64frombits(uint64(body.integer(8))))
		case kind == 8, kind == 9:
			values = append(values, kind-8)
		case kind < 12:
			return nil, false
		case kind%2 == 0:
			values = append(values, append([]byte{}, body.take((kind-12)/2)...))
		default:
			values = append(values, string(body.take((kind-13)/2)))
		}
	}
	return values, !header.failed && !body.failed && len(body.data) == 0
}

// byteReader gives zeros once it has run out of data, and notes that it has.
type byteReader struct {
	data   []byte
	failed bool
}

func (r *byteReader) take(n int64) []byte {
	if n < 0 || n > int64(len(r.data)) {
		r.data, r.failed = nil, true
		return nil
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

// integer reads a signed, big-endian number of n bytes.
func (r *byteReader) integer(n int64) int64 {
	var value int64
	for _, b := range r.take(n) {
		value = value<<8 | int64(b)
	}
	unused := 64 - 8*n
	return value << unused >> unused
}

// varint reads up to eight bytes of seven bits, and then one of eight.
func (r *byteReader) varint() int64 {
	var value int64
	for range 8 {
		b := byte(r.integer(1))
		value = value<<7 | int64(b&0x7f)
		if b < 0x80 {
			return value
		}
	}
	return value<<8 | int64(byte(r.integer(1)))
}
