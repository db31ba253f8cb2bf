name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: rust:bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run
