// Package frozen holds the tests that keep released rules and stores from changing.
//
// They play every sample replay, and compare hashes of the state along the way
// with those that the released code gave. A sample or a hash that stops matching
// is a fault in the change, never in the sample.
//
// The samples of version 1 are the .replay files in ../testdata and the bundles in
// ../testdata/frozen. Each later version has a folder, such as ../testdata/v2. A bundle
// is a gzipped series of replays, each under a line "# name". Those in refused.gz have
// set-ups that the rules must refuse.
//
// docs/formats.md says how to add samples, and how to freeze a new version.
package frozen
