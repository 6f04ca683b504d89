# The web page around the game. scripts/build-web writes these into the page.

title = Simple Simon solitaire
description = A solitaire with every card face up, and hints that really win.
loading = Loading…
reload = Reload
deck-name = What is the deck called?

## Why there is no game

needs-javascript = The game needs JavaScript. Allow it for this page, then reload.
no-webgl2 = The game needs WebGL 2, which is missing or turned off in this browser. Turn on hardware acceleration in its settings, or try another browser.
no-webassembly = The game needs a kind of WebAssembly that this browser does not run. Update the browser, or try another.
download-failed = The game could not be downloaded. Check your connection, then reload.
context-lost = The browser took the graphics away from the game, which could not start again by itself. Reload to go on.
crashed = The game stopped because of an error. Reload to go on.

## For screen readers

cards = The cards, where they lie
column = Column { $number }
card = { $rank ->
    [A] Ace
    [T] 10
    [J] Jack
    [Q] Queen
    [K] King
   *[other] { $rank }
} of { $suit ->
    [C] clubs
    [D] diamonds
    [H] hearts
   *[S] spades
}
