version: 2
project_name: moo

before:
  hooks:
    - .ci/licences THIRD-PARTY-LICENSES.txt
    - go run ./cmd/site .site

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/moo/moo/internal/cli.release={{ .Version }}"]

archives:
  - id: program
    files: [LICENSE, THIRD-PARTY-LICENSES.txt, README.md, README.zh-CN.md, docs/*]
    format_overrides:
      - goos: windows
        formats: [zip]
  - id: site
    meta: true
    name_template: "{{ .ProjectName }}_{{ .Version }}_site"
    formats: [zip]
    files:
      - src: .site/*
        strip_parent: true
