name: Build
on: [push, pull_request]

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: cargo test --locked
      - name: Attach a binary to the tag
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          ENDING: ${{ runner.os == 'Windows' && '.exe' || '' }}
        run: |
          cargo build --locked --release
          file="lessons-$RUNNER_OS-$RUNNER_ARCH$ENDING"
          cp "target/release/lessons$ENDING" "$file"
          # Whichever system finishes first makes the release.
          gh release create "$GITHUB_REF_NAME" --generate-notes || gh release view "$GITHUB_REF_NAME"
          gh release upload "$GITHUB_REF_NAME" "$file" --clobber
