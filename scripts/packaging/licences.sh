# shellcheck shell=bash
# The licences of everything that is linked into the binary. An unknown licence with no text stops
# the packaging. Embedded fonts are no crates of their own, so they are named here.

# Prints a line for each linked crate: name, version, licence, authors, folder.
# Usage: linked_crates TARGET
linked_crates() {
  local linked
  # Macros run in the compiler, and leave nothing of their own in the binary.
  linked=$(cargo tree --locked --target "$1" --edges normal,no-proc-macro --prefix none --format '{p}') ||
    return
  cargo metadata --locked --format-version 1 --filter-platform "$1" |
    jq --raw-output --arg linked "$(cut -d ' ' -f 1,2 <<<"$linked" | sort -u | tr '\n' ,)" '
      ($linked | split(",")) as $linked
      | .packages[]
      | select(.source and ("\(.name) v\(.version)" | IN($linked[])))
      | [.name, .version, .license // "see its text",
         (.authors | map(sub(" *<.*"; "")) | join(", ") | select(. != "")) // "its authors",
         (.manifest_path | gsub("\\\\"; "/") | rtrimstr("/Cargo.toml"))]
      | @tsv' | tr -d '\r'
}

# Prints the files that hold a crate's terms. A crate that ships none gets the standard text
# of a licence that it offers, which may be written to SCRATCH.
# Usage: licence_files NAME LICENCE AUTHORS FOLDER SCRATCH
licence_files() {
  local name=$1 licence=$2 authors=$3 folder=$4 scratch=$5 files
  files=$(find "$folder" \( -name tests -o -name examples \) -prune -o -type f ! -name '*.rs' \
    \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'copyright*' -o -iname 'notice*' \) -print)
  if [[ -n $files ]]; then
    sort <<<"$files"
    return
  fi
  case $licence in
    *AND*) ;;
    *Apache-2.0*) echo LICENSE-APACHE && return ;;
    *MIT*)
      awk -v notice="Copyright (c) $authors" '{ print /^Copyright/ ? notice : $0 }' LICENSE-MIT \
        >"$scratch/$name-MIT"
      echo "$scratch/$name-MIT" && return
      ;;
    # These ask for no notice beside a binary.
    CC0-1.0 | BSL-1.0) return ;;
  esac
  echo "error: $name is under $licence but ships no text; add a rule to licence_files" >&2
  return 1
}

# Reads lines of "owner<tab>file", and prints each different text once, under all its owners.
print_each_text_once() {
  awk -F '\t' '
    {
      text = ""
      while ((getline line < $2) > 0) { sub(/\r$/, "", line); text = text line "\n" }
      close($2)
      if (!(text in number)) { number[text] = ++count; texts[count] = text }
      owners[number[text]] = owners[number[text]] "* " $1 "\n"
    }
    END {
      rule = "------------------------------------------------------------------------"
      for (n = 1; n <= count; n++) printf "\n%s\n%s%s\n\n%s", rule, owners[n], rule, texts[n]
    }'
}

# Usage: third_party_licences TARGET SCRATCH
third_party_licences() {
  local crates name version licence authors folder file
  crates=$(linked_crates "$1")
  cat <<'END'
Simple Simon contains the following work by others.

FONTS

Noto Sans, copyright 2012 Google Inc., from the crate notosans. The crate puts it under the
SIL Open Font License 1.1, and the font files name the Apache License 2.0. Both are below.

DejaVu Serif, copyright 2003 Bitstream, Inc., with changes in the public domain, from the crate
dejavu. It is under the Bitstream Vera licence, below.
END
  if grep -q '^sctk-adwaita' <<<"$crates"; then
    cat <<'END'

Cantarell, copyright 2009-2011 Understanding Limited and 2010-2011 Jakub Steiner, from the crate
sctk-adwaita, for title bars on Wayland. It is under the SIL Open Font License 1.1, below.
END
  fi
  printf '\nRUST\n\nThe standard library of %s: MIT OR Apache-2.0\n' "$(rustc --version)"
  printf '\nCRATES\n\nThe source of each is on crates.io.\n\n'
  awk -F '\t' '{ print $1 " " $2 ": " $3 }' <<<"$crates"
  printf '\nTEXTS\n'
  while IFS=$'\t' read -r name version licence authors folder; do
    licence_files "$name" "$licence" "$authors" "$folder" "$2" | while read -r file; do
      [[ $file == "$folder"/* ]] && origin=${file#"$folder"/} || origin="standard text"
      printf '%s %s (%s)\t%s\n' "$name" "$version" "$origin" "$file"
    done || exit
  done <<<"$crates" | print_each_text_once
}

# Usage: write_licences TARGET FOLDER SCRATCH
write_licences() {
  mkdir -p "$2"
  cp LICENSE-APACHE LICENSE-MIT "$2"
  third_party_licences "$1" "$3" >"$2/THIRD-PARTY.txt"
  # Rustup's Rust lists what its standard library borrows; a distribution's may not.
  local notices
  notices=$(rustc --print sysroot)/share/doc/rust/COPYRIGHT-library.html
  [[ ! -f $notices ]] || cp "$notices" "$2/rust-standard-library.html"
}
