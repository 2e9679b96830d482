version: 2
project_name: sudoku

before:
  hooks:
    - rm -rf build
    - go run ./tools/extras build {{ .Version }}
    - go run ./web -out build/web

builds:
  - main: ./cmd/sudoku
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/sudoku/sudoku/internal/cli.version={{ .Version }}"]
    hooks:
      post:
        - cmd: python3 -m build --wheel --no-isolation --outdir dist
          env: ["GOOS={{ .Os }}", "GOARCH={{ .Arch }}"]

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
      - { src: build/web, dst: . }

checksum:
  name_template: checksums.txt
  extra_files:
    - glob: dist/*.whl

release:
  extra_files:
    - glob: dist/*.whl
