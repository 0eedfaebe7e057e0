# Copy to .github/workflows/, then set the three values under env and the build step.
name: Namecheck

on:
  pull_request:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

env:
  # Where your repository keeps the release archive. If it is kept elsewhere, download it in the step that unpacks it.
  ARCHIVE: tools/namecheck-2.0.0.tar.gz
  ADAPTER: build/adapter
  BASELINE: namecheck.baseline

jobs:
  gate:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Unpack Namecheck
        run: |
          mkdir "$RUNNER_TEMP/namecheck"
          tar -xzf "$ARCHIVE" -C "$RUNNER_TEMP/namecheck" --strip-components=1
          echo "$RUNNER_TEMP/namecheck" >> "$GITHUB_PATH"
      - name: Build the adapter
        run: make "$ADAPTER"
      - name: Check
        run: |
          namecheck check --exec "$ADAPTER" --baseline "$BASELINE"
      - name: Summarise
        if: ${{ !cancelled() && hashFiles('namecheck-report/summary.md') != '' }}
        run: cat namecheck-report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: namecheck-report
          path: namecheck-report
          # Without its .namecheck-files, the downloaded report would be refused as --out.
          include-hidden-files: true

  deep:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Unpack Namecheck
        run: |
          mkdir "$RUNNER_TEMP/namecheck"
          tar -xzf "$ARCHIVE" -C "$RUNNER_TEMP/namecheck" --strip-components=1
          echo "$RUNNER_TEMP/namecheck" >> "$GITHUB_PATH"
      - name: Build the adapter
        run: make "$ADAPTER"
      - name: Search
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        # The run's number is a seed that is new each night and the same in every shard.
        run: |
          namecheck check --exec "$ADAPTER" --baseline "$BASELINE" \
            --seed "$GITHUB_RUN_NUMBER" --budget 30m --shard "$SHARD" --format json
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: namecheck-report/results.json
          overwrite: true

  report:
    needs: deep
    if: ${{ !cancelled() && github.event_name != 'pull_request' }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - name: Unpack Namecheck
        run: |
          mkdir "$RUNNER_TEMP/namecheck"
          tar -xzf "$ARCHIVE" -C "$RUNNER_TEMP/namecheck" --strip-components=1
          echo "$RUNNER_TEMP/namecheck" >> "$GITHUB_PATH"
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
      - name: Merge
        run: |
          namecheck report shards/*
      - name: Summarise
        if: ${{ !cancelled() && hashFiles('namecheck-report/summary.md') != '' }}
        run: cat namecheck-report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: namecheck-report
          path: namecheck-report
          # Without its .namecheck-files, the downloaded report would be refused as --out.
          include-hidden-files: true
          overwrite: true
