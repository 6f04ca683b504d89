# shellcheck shell=bash
# The Debian package.

# Opened at run time, where dpkg-shlibdeps cannot see them.
DLOPENED='libegl1, libvulkan1, libx11-6, libx11-xcb1, libxcb1, libxcursor1, libxi6, libxkbcommon0, libxkbcommon-x11-0'
GRAPHICS_DRIVER='mesa-vulkan-drivers | vulkan-icd | libgl1-mesa-dri'
FILE_CHOOSER='libdbus-1-3, xdg-desktop-portal | zenity'

maintainer() {
  if [[ -n ${DEBEMAIL:-} ]]; then
    echo "${DEBFULLNAME:-The Simple Simon contributors} <$DEBEMAIL>"
  elif ! git log -1 --format='%an <%ae>' 2>/dev/null; then
    echo "error: outside a git checkout, set DEBEMAIL to the package's maintainer" >&2
    return 1
  fi
}

# Usage: linked_packages BINARY SCRATCH
linked_packages() (
  # The tool insists on a source package around it.
  mkdir -p "$2/debian" && cd "$2" && touch debian/control &&
    dpkg-shlibdeps -O "$1" 2> >(grep -v 'should already be installed' >&2) | sed 's/^shlibs:Depends=//'
)

# Usage: install_icons FOLDER
install_icons() {
  install -D -m 644 assets/icon.svg "$1/scalable/apps/simple-simon.svg"
  local side
  for side in 48 256; do
    mkdir -p "$1/${side}x$side/apps"
    rsvg-convert --width "$side" --output "$1/${side}x$side/apps/simple-simon.png" assets/icon.svg
  done
}

# Usage: install_documents SHARE CONTENTS VERSION MAINTAINER
install_documents() {
  local doc=$1/doc/simple-simon contents=$2
  mkdir -p "$doc" "$1/man/man6"
  cp -R "$contents/docs/." "$doc"
  cp -R "$contents/licences" "$doc"
  rm "$doc/licences/LICENSE-APACHE"
  {
    date --utc --date "@$SOURCE_DATE_EPOCH" '+Copyright %Y The Simple Simon contributors%n'
    echo "Simple Simon is under the MIT licence, below, or at your choice the Apache License 2.0,"
    echo "in /usr/share/common-licenses/Apache-2.0. The crates and fonts that are built into it"
    echo "are in /usr/share/doc/simple-simon/licences, with their terms."
    echo
    cat LICENSE-MIT
  } >"$doc/copyright"
  printf 'simple-simon (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' \
    "$3" "$3" "$4" "$(date --utc --rfc-email --date "@$SOURCE_DATE_EPOCH")" |
    gzip -9n >"$doc/changelog.gz"
  help2man --no-info --section 6 --name 'solitaire with hints that really win' \
    "$contents/simple-simon" | gzip -9n >"$1/man/man6/simple-simon.6.gz"
}

# CONTENTS is the release archive's folder. Prints the package's path.
# Usage: build_debian_package CONTENTS VERSION OUT SCRATCH
build_debian_package() {
  # To dpkg, a tilde is what sorts a pre-release before its release.
  local contents=$1 version=${2//-/\~} root=$4/debian-root maintainer linked architecture
  maintainer=$(maintainer)
  linked=$(linked_packages "$contents/simple-simon" "$4")
  architecture=$(dpkg --print-architecture)

  install -D -m 755 "$contents/simple-simon" -t "$root/usr/games"
  install -D -m 644 scripts/packaging/simple-simon.desktop -t "$root/usr/share/applications"
  install_icons "$root/usr/share/icons/hicolor"
  install_documents "$root/usr/share" "$contents" "$version" "$maintainer"

  mkdir "$root/DEBIAN"
  (cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum) >"$root/DEBIAN/md5sums"
  cat >"$root/DEBIAN/control" <<END
Package: simple-simon
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "$root/usr" | cut -f 1)
Depends: $linked, $DLOPENED, $GRAPHICS_DRIVER
Recommends: $FILE_CHOOSER
Section: games
Priority: optional
Description: solitaire with every card in sight, and hints that really win
 Simple Simon is a one-deck patience of pure skill. A built-in solver deals
 games that can be won, shows a winning move on request, and finds the move
 that lost a game. The cards can be redrawn or swapped for other decks.
END
  chmod -R u+w,go-w,a+rX "$root"
  local package=$3/simple-simon_${version}_$architecture.deb
  dpkg-deb --root-owner-group -Zxz --build "$root" "$package" >/dev/null
  echo "$package"
}
