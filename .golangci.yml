version: "2"

run:
  build-tags: [long]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - exhaustive
    - forbidigo
    - gocognit
    - gocritic
    - misspell
    - nilerr
    - noctx
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    gocognit:
      min-complexity: 30
    misspell:
      locale: US
    forbidigo:
      forbid:
        - pattern: ^(fmt\.Print.*|print|println)$
          msg: write to the console or the log that was passed in
    # Imports run one way: cmd, web, data, story, rules.
    depguard:
      rules:
        rules:
          files: ["${base-path}/rules/**"]
          deny:
            - pkg: dayone/story
            - pkg: dayone/data
            - pkg: dayone/web
            - pkg: dayone/static
        rules-are-pure:
          files: ["${base-path}/rules/**", "!$test"]
          deny:
            - { pkg: os, desc: the rules do no I/O }
            - { pkg: io$, desc: the rules do no I/O }
            - { pkg: net, desc: the rules do no I/O }
            - { pkg: time, desc: the rules have no clock but their own }
            - { pkg: crypto/rand, desc: all chance comes from the seed }
        story:
          files: ["${base-path}/story/**"]
          deny:
            - pkg: dayone/data
            - pkg: dayone/web
            - pkg: dayone/static
        data:
          files: ["${base-path}/data/**"]
          deny:
            - pkg: dayone/web
            - pkg: dayone/static
        echo:
          files: ["$all", "!${base-path}/web/*.go"]
          deny:
            - { pkg: github.com/labstack/echo, desc: Echo stays in package web }
  exclusions:
    rules:
      # An example is checked by what it prints.
      - path: example_test\.go$
        linters: [forbidigo]

issues:
  uniq-by-line: false
  max-issues-per-linter: 0
  max-same-issues: 0
