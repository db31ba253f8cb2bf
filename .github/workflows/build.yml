# Builds the six games and the addon, with Godot's official editor and export templates.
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
    container: ${{ matrix.container }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        include:
          # A library needs a glibc as new as the one that it was built with.
          - platform: linux
            runner: ubuntu-latest
            container: quay.io/pypa/manylinux_2_28_x86_64
            libraries: linux
          - platform: linux-arm64
            runner: ubuntu-24.04-arm
            container: quay.io/pypa/manylinux_2_28_aarch64
            libraries: linux-arm64
            only_libraries: true
          - platform: windows
            runner: windows-latest
            targets: aarch64-pc-windows-msvc
            libraries: windows windows-arm64
          - platform: macos
            runner: macos-latest
            targets: aarch64-apple-darwin x86_64-apple-darwin
            libraries: macos
          - platform: android
            runner: ubuntu-latest
            targets: aarch64-linux-android armv7-linux-androideabi x86_64-linux-android
            libraries: android android-arm32 android-x86_64
          - platform: ios
            runner: macos-latest
            targets: aarch64-apple-ios
            libraries: ios
          - platform: web
            runner: ubuntu-latest
            libraries: web
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v7

      - name: Install Rust
        env:
          TARGETS: ${{ matrix.targets }}
        run: .github/install-rust

      - name: Install what Godot needs in a container
        if: matrix.platform == 'linux'
        run: dnf install -y fontconfig

      - name: Install Emscripten
        if: matrix.platform == 'web'
        run: |
          emsdk=$RUNNER_TEMP/emsdk
          git clone --depth 1 https://github.com/emscripten-core/emsdk "$emsdk"
          "$emsdk/emsdk" install 4.0.9
          "$emsdk/emsdk" activate 4.0.9
          echo "EMSDK=$emsdk" >>"$GITHUB_ENV"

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
        if: ${{ !matrix.only_libraries }}
        run: cargo xtask templates

      - name: Export the game
        if: ${{ !matrix.only_libraries }}
        run: cargo xtask export "$PLATFORM"

      - name: Play it in a browser
        if: matrix.platform == 'web'
        run: cargo xtask test web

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
        run: cargo xtask build --release ${{ matrix.libraries }}

      # An artifact forgets which files are programs, and an archive does not.
      - name: Archive
        run: |
          [ ! -d dist ] || tar -czf "cinderball-$PLATFORM.tar.gz" -C dist "$PLATFORM"
          cd godot/addons/mazewright
          tar -cf "../../../libraries-$PLATFORM.tar" bin/"$PLATFORM"*

      - uses: actions/upload-artifact@v7
        if: ${{ !matrix.only_libraries }}
        with:
          name: cinderball-${{ matrix.platform }}
          path: cinderball-${{ matrix.platform }}.tar.gz
          if-no-files-found: error

      - uses: actions/upload-artifact@v7
        with:
          name: libraries-${{ matrix.platform }}
          path: libraries-${{ matrix.platform }}.tar
          if-no-files-found: error

  addon:
    needs: game
    runs-on: ubuntu-latest
    container: quay.io/pypa/manylinux_2_28_x86_64
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7

      - uses: actions/download-artifact@v8
        with:
          pattern: libraries-*
          merge-multiple: true

      - name: Install Rust
        run: .github/install-rust

      - name: Package the addon with every platform's libraries
        run: |
          for archive in libraries-*.tar; do tar --touch -xf "$archive" -C godot/addons/mazewright; done
          cargo xtask package

      - uses: actions/upload-artifact@v7
        with:
          name: mazewright-addon
          path: dist/mazewright-addon.zip
          if-no-files-found: error
