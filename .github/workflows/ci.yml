name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # The linters' findings differ by version, so this is the system that the project is tested on.
    container: debian:12
    timeout-minutes: 60
    steps:
      # Without git, the checkout would be a plain archive, and .ci/check-install clones it.
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory '*'
      - run: .ci/run

  quick-tests-on-debian-13:
    runs-on: ubuntu-latest
    container: debian:13
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - run: scripts/test
