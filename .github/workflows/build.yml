name: Build
on: [push, pull_request]

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Linked with musl, the binary runs on any Linux, however old its C library.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    permissions:
      contents: write
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked
      - name: Attach a binary to the tag
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
          TARGET: ${{ matrix.target }}
          ENDING: ${{ runner.os == 'Windows' && '.exe' || '' }}
        run: |
          rustup target add "$TARGET"
          cargo build --locked --release --target "$TARGET"
          file="lessons-$RUNNER_OS-$RUNNER_ARCH$ENDING"
          cp "target/$TARGET/release/lessons$ENDING" "$file"
          "./$file" run 3 --bare
          # Whichever system finishes first makes the release.
          gh release create "$GITHUB_REF_NAME" --generate-notes || gh release view "$GITHUB_REF_NAME"
          gh release upload "$GITHUB_REF_NAME" "$file" --clobber
