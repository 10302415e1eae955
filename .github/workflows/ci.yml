name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          # The last one is the default.
          python-version: |
            3.15
            3.13
            3.12
            3.11
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Get the JSON Schema Test Suite
        run: |
          git clone --quiet https://github.com/json-schema-org/JSON-Schema-Test-Suite "$RUNNER_TEMP/suite"
          git -C "$RUNNER_TEMP/suite" checkout --quiet 44401e0c
          from="$RUNNER_TEMP/suite/tests/draft2020-12"
          to=../shared/json-schema-test-suite/draft2020-12
          mkdir -p "$to"
          cp "$from"/*.json "$from"/optional/{ecmascript-regex,non-bmp-regex}.json "$to"
      - run: bash .ci/run
