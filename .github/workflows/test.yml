name: Test

on:
  pull_request:
  # The Pages workflow calls this for every push to main.
  workflow_call:
    inputs:
      site-url:
        type: string

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: .ci/run
        env:
          SITE_URL: ${{ inputs.site-url }}
      # The site that was tested is the one that gets deployed.
      - uses: actions/upload-pages-artifact@v5
        if: github.event_name != 'pull_request'
        with:
          path: dist
