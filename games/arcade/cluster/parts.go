package cluster

import (
	"strconv"
	"sync"

	"github.com/nats-io/nats.go"
)

// partSize is well within the megabyte that NATS allows, which the roster of a full node passes.
const partSize = 512 << 10

// split returns the messages that carry some data. One that fits is sent as it is.
func split(subject, from string, data []byte) (parts []*nats.Msg) {
	if len(data) <= partSize {
		return []*nats.Msg{{Subject: subject, Data: data}}
	}
	for offset := 0; offset < len(data); offset += partSize {
		header := nats.Header{"From": {from}, "Offset": {strconv.Itoa(offset)}, "Size": {strconv.Itoa(len(data))}}
		parts = append(parts, &nats.Msg{Subject: subject, Header: header, Data: data[offset:min(offset+partSize, len(data))]})
	}
	return parts
}

// joiner holds the parts that have come so far, by subject and sender.
type joiner struct {
	mu    sync.Mutex
	begun map[string][]byte
}

// join returns the data once it is whole. Data that has lost a part never is.
func (j *joiner) join(part *nats.Msg) (data []byte, whole bool) {
	offset := part.Header.Get("Offset")
	if offset == "" {
		return part.Data, true
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	key := part.Subject + " " + part.Header.Get("From")
	if offset != "0" {
		data = j.begun[key]
	}
	delete(j.begun, key)
	if offset != strconv.Itoa(len(data)) {
		return nil, false
	}
	data = append(data, part.Data...)
	whole = part.Header.Get("Size") == strconv.Itoa(len(data))
	if !whole {
		j.begun[key] = data
	}
	return data, whole
}
