# Websiden omkring spillet. scripts/build-web skriver teksterne ind i siden.

title = Simple Simon-kabale
description = En kabale, hvor alle kort ligger åbent, med tip, der faktisk vinder.
loading = Indlæser …
reload = Genindlæs
deck-name = Hvad hedder kortspillet?

## Hvorfor der ikke er noget spil

needs-javascript = Spillet kræver JavaScript. Tillad det på denne side, og genindlæs.
no-webgl2 = Spillet kræver WebGL 2, som mangler eller er slået fra i denne browser. Slå hardwareacceleration til i indstillingerne, eller prøv en anden browser.
no-webassembly = Spillet kræver en form for WebAssembly, som denne browser ikke kan køre. Opdater browseren, eller prøv en anden.
download-failed = Spillet kunne ikke hentes. Tjek din forbindelse, og genindlæs.
context-lost = Browseren tog grafikken fra spillet, som ikke selv kunne starte igen. Genindlæs for at fortsætte.
crashed = Spillet stoppede på grund af en fejl. Genindlæs for at fortsætte.

## Til skærmlæsere

cards = Kortene, hvor de ligger
column = Kolonne { $number }
card = { $suit ->
    [C] Klør
    [D] Ruder
    [H] Hjerter
   *[S] Spar
} { $rank ->
    [A] es
    [T] 10
    [J] knægt
    [Q] dame
    [K] konge
   *[other] { $rank }
}
