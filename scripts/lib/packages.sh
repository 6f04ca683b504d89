# shellcheck shell=bash
# Installing what a script needs, on Debian and Ubuntu.

# What compiling the game needs, and what running it does.
GAME_PACKAGES=(
  build-essential pkg-config libasound2-dev libwayland-dev libxkbcommon-dev
  libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers
  libegl1 libgl1-mesa-dri
)

# Installs those of the named packages that are missing, and says which.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "Not Debian or Ubuntu: install your system's equivalents of $*" >&2
    return 0
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query --show --showformat '${db:Status-Status}\n' "$package" 2>/dev/null |
      grep -qx installed || missing+=("$package")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0
  [[ $EUID -eq 0 ]] || as_root=(sudo)
  echo "Installing system packages: ${missing[*]}" >&2
  # An unrelated source that is down must not stop the install.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
    --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}" >/dev/null
}

need_game_packages() {
  if ! command -v cargo >/dev/null; then
    echo "Rust is missing. Install it from https://rustup.rs and run this again." >&2
    return 1
  fi
  need_packages "${GAME_PACKAGES[@]}" "$@"
}
