# shellcheck shell=bash
# Simple Simon.app, for Arm and Intel, in a disk image. For the Bash 3 and the tools that macOS has.

# The sound library calls what macOS has had since then.
export MACOSX_DEPLOYMENT_TARGET=14.2

# Needs none of Apple's tools. Usage: lay_out_app PROGRAM RESOURCES VERSION APP
lay_out_app() {
  local contents=$4/Contents
  mkdir -p "$contents/MacOS"
  cp "$1" "$contents/MacOS/simple-simon"
  cp -R "$2" "$contents/Resources"
  cp scripts/packaging/simple-simon.icns "$contents/Resources"
  sed "s/@VERSION@/${3%%[-+]*}/; s/@MACOS@/$MACOSX_DEPLOYMENT_TARGET/" scripts/packaging/Info.plist \
    >"$contents/Info.plist"
}

# Signs ad hoc, unless MACOS_IDENTITY names a Developer ID. With NOTARY_KEY it is notarised too.
# Usage: build_disk_image VERSION TARGET_DIR OUT SCRATCH
build_disk_image() {
  local version=$1 target_dir=$2 image=$3/simple-simon-$1-macos.dmg scratch=$4
  local disk=$scratch/disk app="$scratch/disk/Simple Simon.app" target programs=()
  for target in aarch64-apple-darwin x86_64-apple-darwin; do
    [[ -d $(rustc --print target-libdir --target "$target") ]] || rustup target add "$target" >&2
    cargo build --release --locked --target "$target"
    programs+=("$target_dir/$target/release/simple-simon")
  done
  lipo -create -output "$scratch/simple-simon" "${programs[@]}"
  gather aarch64-apple-darwin "$scratch/resources"
  lay_out_app "$scratch/simple-simon" "$scratch/resources" "$version" "$app"
  cp scripts/packaging/README.txt "$disk"
  ln -s /Applications "$disk/Applications"

  if [[ -n ${MACOS_IDENTITY:-} ]]; then
    codesign --force --options runtime --timestamp --sign "$MACOS_IDENTITY" "$app"
  else
    codesign --force --sign - "$app"
  fi
  codesign --verify --strict "$app"
  hdiutil create -quiet -ov -format UDZO -fs HFS+ -volname 'Simple Simon' -srcfolder "$disk" "$image"
  [[ -z ${MACOS_IDENTITY:-} ]] || codesign --timestamp --sign "$MACOS_IDENTITY" "$image"
  if [[ -n ${NOTARY_KEY:-} ]]; then
    xcrun notarytool submit "$image" --key "$NOTARY_KEY" --key-id "$NOTARY_KEY_ID" \
      --issuer "$NOTARY_ISSUER" --wait >&2
    xcrun stapler staple "$image" >&2
  fi
  echo "$image"
}
