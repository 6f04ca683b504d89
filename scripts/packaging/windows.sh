# shellcheck shell=bash
# The installer and the portable zip for Windows.

# shellcheck source=scripts/lib/windows.sh
source scripts/lib/windows.sh

# Signs a program in place, if WINDOWS_CERTIFICATE names a PKCS #12 file.
sign_for_windows() {
  [[ -n ${WINDOWS_CERTIFICATE:-} ]] || return 0
  need_packages osslsigncode
  osslsigncode sign -pkcs12 "$WINDOWS_CERTIFICATE" -readpass /dev/stdin -h sha256 -n 'Simple Simon' \
    ${WINDOWS_TIMESTAMP_URL:+-ts "$WINDOWS_TIMESTAMP_URL"} -in "$1" -out "$1.signed" \
    <<<"${WINDOWS_CERTIFICATE_PASSWORD:-}" >&2
  mv "$1.signed" "$1"
}

# Usage: build_windows_packages VERSION TARGET_DIR OUT SCRATCH
build_windows_packages() {
  local version=$1 target_dir=$2 out=$3 scratch=$4
  local name=simple-simon-$version-windows-x86_64 numbers=${version%%[-+]*}.0
  local contents=$scratch/$name resources windres=windres format=res
  if [[ $(uname) == Linux ]]; then
    need_packages jq nsis p7zip-full
    need_windows_toolchain
    windres=$windows_tools-windres format=coff
  else
    windows_target=$(rustc --print host-tuple)
    windows_options=(--locked --target "$windows_target")
  fi

  # Named by its contents, as Cargo links again only when an argument changes.
  resources=$(cat scripts/packaging/simple-simon.{rc,ico,manifest} - <<<"$version" | cksum | cut -d ' ' -f 1)
  resources=$(mkdir -p "$target_dir" && cd "$target_dir" && pwd)/resources-$resources.$format
  sed "s/@NUMBERS@/${numbers//./,}/; s/@VERSION@/$version/" scripts/packaging/simple-simon.rc |
    "$windres" --include-dir scripts/packaging --output-format "$format" --output "$resources"
  cargo rustc --release "${windows_options[@]}" --bin simple-simon -- -C "link-arg=$resources"

  gather "$windows_target" "$contents"
  cp "$target_dir/$windows_target/release/simple-simon.exe" "$contents"
  sign_for_windows "$contents/simple-simon.exe"
  # The installer knows an edited card by a date that is not the program's.
  find "$contents" -exec touch --date "@$SOURCE_DATE_EPOCH" {} +

  rm -f "$out/$name.zip"
  (cd "$scratch" && 7z a "$out/$name.zip" "$name" >/dev/null)
  echo "$out/$name.zip"
  makensis -V2 -WX -INPUTCHARSET UTF8 "-DVERSION=$version" "-DNUMBERS=$numbers" "-DCONTENTS=$contents" \
    "-DOUT=$out/$name-setup.exe" scripts/packaging/installer.nsi >&2
  sign_for_windows "$out/$name-setup.exe"
  echo "$out/$name-setup.exe"
}
