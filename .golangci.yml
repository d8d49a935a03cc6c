version: "2"

run:
  allow-serial-runners: true

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - revive
  settings:
    errcheck:
      # Nothing can be done about a message that cannot be printed.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
