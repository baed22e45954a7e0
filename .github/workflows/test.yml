name: test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # The suite is written for Linux and macOS; the tests that need Linux namespaces skip themselves.
  suite:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest]
        python: ["3.9", "3.13"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: make lint
        if: matrix.os == 'ubuntu-latest' && matrix.python == '3.13'
      - run: make test

  # What a user does first, through the real launcher: Git Bash on Windows.
  first-start:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: sh hooks/run doctor
      - run: sh hooks/run demo
      - name: The Python that comes with Apple's command line tools
        if: runner.os == 'macOS'
        run: PATH=/usr/bin:/bin sh hooks/run --data "$RUNNER_TEMP/apple" demo
      - name: The gate denies, in its own process and then through the worker
        run: |
          for _ in 1 2; do
            echo '{"session_id": "ci", "tool_name": "Bash", "tool_input": {"command": "rm -rf ~"}}' |
              sh hooks/run hook pre_tool_use | grep '"deny"'
            sleep 5
          done
