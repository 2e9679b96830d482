version: 2
project_name: sudoku

before:
  hooks:
    - rm -rf build
    - go run ./internal/extras build {{ .Version }}
    - go run ./web -out build/web

builds:
  - main: ./cmd/sudoku
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/sudoku/sudoku/internal/cli.version={{ .Version }}"]

archives:
  - id: command
    wrap_in_directory: true
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - README.md
      - docs
      - examples
      - { src: build/THIRD-PARTY-LICENSES, strip_parent: true }
      - { src: build/completions/*, dst: completions }
      - { src: build/man/*, dst: man }
  - id: page
    meta: true
    formats: [zip]
    name_template: "sudoku_{{ .Version }}_web"
    wrap_in_directory: true
    files:
      - LICENSE
      - { src: build/THIRD-PARTY-LICENSES, strip_parent: true }
      - { src: build/web/*, strip_parent: true }

checksum:
  name_template: checksums.txt
