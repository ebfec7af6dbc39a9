version: 2
project_name: moo

before:
  hooks:
    - .ci/licences THIRD-PARTY-LICENSES.txt

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X github.com/moo/moo/internal/cli.release={{ .Version }}"]

archives:
  - files: [LICENSE, THIRD-PARTY-LICENSES.txt, README.md, README.zh-CN.md, docs/*]
    format_overrides:
      - goos: windows
        formats: [zip]
