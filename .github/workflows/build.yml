# Builds the five games and the addon, with Godot's official editor and export templates.
name: Build

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  game:
    name: ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # The library needs a glibc as new as the one that it was built with.
          - platform: linux
            runner: ubuntu-22.04
          - platform: windows
            runner: windows-latest
          - platform: macos
            runner: macos-latest
            targets: aarch64-apple-darwin x86_64-apple-darwin
          - platform: android
            runner: ubuntu-latest
            targets: aarch64-linux-android
          - platform: ios
            runner: macos-latest
            targets: aarch64-apple-ios
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v4

      - name: Install Rust
        env:
          TARGETS: ${{ matrix.targets }}
        run: |
          rustup update stable --no-self-update
          for target in $TARGETS; do rustup target add "$target"; done

      - name: Choose Java 17 and the signing key
        if: matrix.platform == 'android'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          KEY_ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          keystore="$RUNNER_TEMP/release.keystore"
          if [ -n "$KEYSTORE" ]; then
            base64 --decode <<<"$KEYSTORE" >"$keystore"
          else
            echo "::warning::No ANDROID_KEYSTORE_BASE64 secret: signing with a throwaway key."
            KEY_ALIAS=throwaway KEY_PASSWORD=$(openssl rand -hex 16)
            keytool -genkeypair -keystore "$keystore" -alias "$KEY_ALIAS" -storepass "$KEY_PASSWORD" \
              -keyalg RSA -validity 365 -dname CN=Cinderball
          fi
          {
            echo "JAVA_HOME=$JAVA_HOME_17_X64"
            echo "ANDROID_NDK_HOME=$ANDROID_NDK_LATEST_HOME"
            echo "GODOT_ANDROID_KEYSTORE_RELEASE_PATH=$keystore"
            echo "GODOT_ANDROID_KEYSTORE_RELEASE_USER=$KEY_ALIAS"
            echo "GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD=$KEY_PASSWORD"
          } >>"$GITHUB_ENV"

      - name: Install Godot and its export templates
        run: cargo xtask templates

      - name: Export the game
        run: cargo xtask export "$PLATFORM"

      - name: Let the bot play it
        if: matrix.platform == 'linux' || matrix.platform == 'windows' || matrix.platform == 'macos'
        run: |
          game=dist/$PLATFORM/cinderball
          if [ "$PLATFORM" = macos ]; then
            ditto -x -k "$game.zip" "$RUNNER_TEMP"
            game=$RUNNER_TEMP/Cinderball.app/Contents/MacOS/Cinderball
          fi
          "$game" --headless --fixed-fps 60 --quit-after 100000 -- --autoplay --seed 7 --levels 3 | tee played.log
          [ "$(grep -c '"cleared": *true' played.log)" = 3 ]

      - name: Compile the Xcode project, unsigned
        if: matrix.platform == 'ios'
        run: >
          xcodebuild build -project dist/ios/cinderball.xcodeproj -scheme cinderball
          -configuration Release -destination generic/platform=iOS CODE_SIGNING_ALLOWED=NO

      - name: Build the addon's libraries
        run: cargo xtask build --release "$PLATFORM"

      # An artifact forgets which files are programs, and an archive does not.
      - name: Archive
        run: |
          tar -czf "cinderball-$PLATFORM.tar.gz" -C dist "$PLATFORM"
          cd godot/addons/mazewright
          tar -cf "../../../libraries-$PLATFORM.tar" bin/"$PLATFORM"*

      - uses: actions/upload-artifact@v4
        with:
          name: cinderball-${{ matrix.platform }}
          path: cinderball-${{ matrix.platform }}.tar.gz
          if-no-files-found: error

      - uses: actions/upload-artifact@v4
        with:
          name: libraries-${{ matrix.platform }}
          path: libraries-${{ matrix.platform }}.tar
          if-no-files-found: error

  addon:
    needs: game
    runs-on: ubuntu-22.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4

      - uses: actions/download-artifact@v4
        with:
          pattern: libraries-*
          merge-multiple: true

      - name: Package the addon with every platform's libraries
        run: |
          rustup update stable --no-self-update
          for archive in libraries-*.tar; do tar --touch -xf "$archive" -C godot/addons/mazewright; done
          cargo xtask package

      - uses: actions/upload-artifact@v4
        with:
          name: mazewright-addon
          path: dist/mazewright-addon.zip
          if-no-files-found: error
