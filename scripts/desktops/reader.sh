# shellcheck shell=bash
# Reading and pressing the game through AT-SPI, as a screen reader does.

turn_on_screen_reader() {
  local call=(gdbus call --session --dest org.a11y.Bus --object-path /org/a11y/bus --method) flag
  for flag in IsEnabled ScreenReaderEnabled; do
    "${call[@]}" org.freedesktop.DBus.Properties.Set org.a11y.Status "$flag" '<true>' >/dev/null
  done
  reader_bus=$("${call[@]}" org.a11y.Bus.GetAddress | cut -d "'" -f 2)
}

# An object is its owner and its path, with a space between.
# Usage: ask OBJECT METHOD [ARGUMENT]...
ask() {
  gdbus call --address "$reader_bus" --dest "${1% *}" --object-path "${1#* }" --method "${@:2}"
}

descendants() {
  local child
  while read -r child; do
    echo "$child"
    descendants "$child"
  done < <(ask "$1" org.a11y.atspi.Accessible.GetChildren | sed 's/objectpath //' |
    grep -o "'[^']*', '[^']*'" | tr -d "',")
}

# Sets `control` to the first object whose name, as gdbus prints it, holds this text.
is_on_show() {
  while read -r control; do
    [[ $(ask "$control" org.freedesktop.DBus.Properties.Get org.a11y.atspi.Accessible Name) == \
      *"$1"* ]] && return
  done < <(descendants 'org.a11y.atspi.Registry /org/a11y/atspi/accessible/root')
  return 1
}

# Sets `control` to the first object whose name starts with this.
find_control() {
  is_on_show "(<'$1"
}

is_enabled() {
  local enabled=8 states
  states=$(ask "$1" org.a11y.atspi.Accessible.GetState | sed 's/.*uint32 \([0-9]*\).*/\1/')
  ((states >> enabled & 1))
}

press() {
  find_control "$1"
  ask "$control" org.a11y.atspi.Action.DoAction 0 >/dev/null
}

# Usage: press_when_there NAME...
press_when_there() {
  local name
  for name in "$@"; do
    eventually "$name" find_control "$name"
    press "$name"
  done
}
