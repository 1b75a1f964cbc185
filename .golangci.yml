version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - gocyclo
    - intrange
    - modernize
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
    - wastedassign
  settings:
    gocyclo:
      min-complexity: 25
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, (*os.File).Close, (*database/sql.Rows).Close]
    # Imports run one way; docs/architecture.md has the picture.
    depguard:
      rules:
        only-term-knows-tcell:
          files: ["!**/term/**"]
          deny:
            - pkg: github.com/gdamore/tcell
        term-knows-no-game:
          files: ["**/term/**"]
          deny:
            - pkg: github.com/runecade/runecade/games
            - pkg: github.com/runecade/runecade/maps
        nothing-knows-a-particular-game:
          files: ["**/games/*.go", "**/games/arcade/**", "**/games/gametest/**", "!$test"]
          deny:
            - pkg: github.com/runecade/runecade/games/blocks
            - pkg: github.com/runecade/runecade/games/stars
            - pkg: github.com/runecade/runecade/games/maze
            - pkg: github.com/runecade/runecade/games/marbles
        rules-are-pure:
          files: ["**/games/*/rules/*.go", "!$test"]
          deny:
            - pkg: time
            - pkg: os
            - pkg: sync
            - pkg: math/rand
  exclusions:
    warn-unused: false

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt]
