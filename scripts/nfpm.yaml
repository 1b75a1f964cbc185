# The Debian package. Sources are relative to the folder that scripts/release packs.
name: runecade
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: Runecade maintainers <maintainers@users.noreply.runecade.example>
license: MIT
description: |-
  arcade for the terminal
  Arcade games in one program, with scores, replays and bots. They play in any
  terminal, locally or through the built-in SSH server.
contents:
  # Not /usr/games, which is missing from root's PATH and from systemd's.
  - {src: runecade, dst: /usr/bin/runecade}
  - {src: runecade.6.gz, dst: /usr/share/man/man6/runecade.6.gz}
  - {src: completions/runecade.bash, dst: /usr/share/bash-completion/completions/runecade}
  - {src: completions/runecade.zsh, dst: /usr/share/zsh/vendor-completions/_runecade}
  - {src: completions/runecade.fish, dst: /usr/share/fish/vendor_completions.d/runecade.fish}
  - {src: LICENSE, dst: /usr/share/doc/runecade/copyright}
  - {src: "*.md", dst: /usr/share/doc/runecade/}
  - {src: docs, dst: /usr/share/doc/runecade/docs, type: tree}
