game-name = Simple Simon
language-name = Dansk

## Cards

rank = { $rank ->
    [1] es
    [11] knægt
    [12] dame
    [13] konge
   *[other] { $rank }
}
suit = { $suit ->
    [C] klør
    [D] ruder
    [H] hjerter
   *[S] spar
}
card = { $suit } { $rank }
step-onto = { $card } over på { $onto }
step-from-to = { $step } (kolonne { $from } til { $to })
step-from = { $step } (fra kolonne { $from })
step-to-empty = { $card } til den tomme kolonne { $column }

## Toolbar

new = Ny
restart = Forfra
undo = Fortryd
redo = Gentag
hint = Tip
menu = Menu
deal = { $grade ->
    [1] Let kabale
    [2] Middelsvær
    [3] Svær kabale
   *[0] Kabale
}
playing = Du spiller
daily = Dagens
puzzle = Opgave
moves = Træk
moves-and-par = Træk/par
time = Tid
outlook = Udsigt
outlook-checking = Tjekker…
outlook-winnable = Kan gå op
outlook-lost = Tabt
outlook-undecided = Usikker
outlook-hidden = Skjult
sign-helped = Med hjælp
sign-unsaved = Ikke gemt

## Refusals

refused-no-place = Det kan ikke lægges nogen steder
refused-no-room = Det kræver flere tomme kolonner
refused-exercise-over = Der kan ikke tages flere træk her
refused-empty = Den kolonne er tom
refused-buried = Der ligger andre kort i vejen
refused-mixed = Kun kort i samme kulør flyttes samlet
refused-ace = Intet kan ligge på et es
refused-rank = { $rank ->
    [1] Et es skal ligge på en 2’er
    [10] En 10’er skal ligge på en knægt
    [11] En knægt skal ligge på en dame
    [12] En dame skal ligge på en konge
    [13] En konge kræver en tom kolonne
   *[other] En { $rank }’er skal ligge på en { $above }’er
}

## The banner

close = Luk
back = Tilbage
hint-thinking = Tænker…
hint-winning = Flyt { $step }.
counts-as-help = Det er hjælp: en sejr bagefter markeres “med hjælp” og sætter ingen rekord.
counts-as-help-elsewhere = Det er kortene fra den kabale, du er i gang med, så hjælp her markerer den “med hjælp”.
indicator-counts-as-help = Du har ikke fået hjælp i denne kabale, så udsigten er skjult. Ser du den, markeres en sejr “med hjælp”.
accept-help = Hjælp mig
hint-winnable = Kabalen kan gå op.
which-card = Hvilket kort?
hint-card = Flyt { $card } (kolonne { $from }).
where-to = Hvorhen?
purpose-suit = Det sender { $suit } hjem{ $moves ->
    [1] {""}
    [2] {" "}på to træk
    [3] {" "}på tre træk
   *[other] {" "}på { $moves } træk
}.
purpose-column = Det tømmer kolonne { $column }{ $moves ->
    [1] {""}
    [2] {" "}på to træk
    [3] {" "}på tre træk
   *[other] {" "}på { $moves } træk
}.
purpose-run = Det bygger en sekvens i kulør.
purpose-uncover = Det frigør { $card }, som snart skal bruges.
hint-unsure = Det er usikkert, om kabalen kan gå op. Prøv { $step }.
hint-no-idea = Det er usikkert, om kabalen kan gå op, og intet træk ser nyttigt ud.
hint-retracing = Kabalen kan ikke længere gå op. Finder det træk, der afgjorde det…
hint-lost = Kabalen kan ikke længere gå op. Træk { $number } afgjorde det: { $step }.
hint-lost-unsure = Kabalen kan ikke længere gå op. Det kunne den før træk { $number }: { $step }.
hint-hopeless = Kabalen kan ikke gå op, og det hjælper ikke at gå tilbage.
hint-never = Kabalen kan ikke gå op, uanset hvordan den spilles.
hint-out-of-reach = Herfra er der for få træk tilbage.
hint-regret = Herfra kan kabalen stadig gå op. Fejlen var { $step }.
play-hint = Tag trækket
show-me = Vis mig
go-back = Gå tilbage
why = Hvorfor?
showing = Viser, hvordan den går op: træk { $number } af { $of }
showing-puzzle = Viser svaret: træk { $number } af { $of }
pause = Pause
go-on = Fortsæt
step = Ét træk
step-back = Ét træk tilbage
speed = Fart: { $times }×
take-over = Tag over
no-moves = Der er ikke flere træk.
only-shuffles = Kortene kan nu kun flyttes frem og tilbage.
what-went-wrong = Hvor gik det galt?
what-went-wrong-as-help = Hvor gik det galt? (hjælp)
only-gathering = Nu skal kulørerne bare samles.
finish = Gør færdig
all-home = Alle fire kulører er hjemme.
result = Resultat
just-looking = Du kigger bare: kabalen har allerede sit resultat.
set-aside = Din igangværende kabale er gemt.
resume = Vend tilbage
shared-game = En delt kabale. Intet af det, du gør i den, tæller.
play-it-yourself = Læg den selv
back-to-game = Tilbage til din kabale
keeping = En browser kan slette dine resultater: Safari gør det efter en uge uden besøg. En eksport bevarer dem.
given-up = Vil du se, hvad der afgjorde den kabale, du opgav?
given-up-won = Der manglede kun at blive samlet, så den kabale, du forlod, er vundet.

## The timeline

timeline = Tidslinje
timeline-close = Luk tidslinjen
timeline-at = Træk { $number } af { $of }{ $branches ->
    [0] {""}
    [one] {" "}· 1 gren
   *[other] {" "}· { $branches } grene
}
bookmark = Sæt bogmærke ved stillingen
bookmarked = Bogmærket er sat
bookmark-removed = Bogmærket er fjernet
bookmarks-full = En kabale har plads til { $count } bogmærker. Fjern et for at sætte et nyt.
bookmark-at = Bogmærke ved træk { $number }
on-this-line = På den nuværende linje
on-a-branch = På en gren
branches = Grene
branches-none = Der er ingen endnu.
branches-about = Gå tilbage og tag et andet træk, så gemmes den gamle linje her. En kabale har plads til { $branches } grene og { $bookmarks } bogmærker.
branches-in-review = Det, du prøver i en gennemgang, gemmes ikke. Kabalens egne grene er her, når gennemgangen er slut.
branch-at = Træk { $number }: { $step }
branch-ends = Slutter ved træk { $number }{ $bookmarks ->
    [0] {""}
   *[other] {" "}· har bogmærke
}
branch-wins = Går op ved træk { $number }{ $bookmarks ->
    [0] {""}
   *[other] {" "}· har bogmærke
}
branch-kept = De { $count } træk, du fortrød, er gemt i tidslinjen under Træk
branch-removed = Grenen er fjernet
branches-dropped = { $count ->
    [one] Den ældste gren er fjernet for at give plads
   *[other] De { $count } ældste grene er fjernet for at give plads
}
remove-named = Fjern: { $name }

## The review

review = Gennemgå
review-close = Afslut gennemgangen
review-working = Leder efter de træk, der betød noget…
review-unproven = Prisen for { $moves ->
    [one] ét træk
   *[other] { $moves } træk
} kunne ikke bevises.
summary-working = Gennemgår: { $judged } af { $moves }
summary = { $moves } træk: { $slips }
summary-par = { $moves } træk, par { $par }: { $slips }
summary-best-found = { $moves } træk, bedste fundne { $par }: { $slips }
summary-no-win = Kabalen kunne ikke gå op, uanset hvordan den blev spillet
key-moments = { $count ->
    [0] ingen nøgletræk
    [one] ét nøgletræk
   *[other] { $count } nøgletræk
}
graph-spoken = Graf over fejlene: { $count ->
    [0] ingen
   *[other] { $slips }
}.
graph-wasteful = træk { $number } kostede { $moves }
graph-losing = træk { $number } tabte kabalen
to-first-moment = Første nøgletræk
to-next-moment = Næste nøgletræk
to-previous-moment = Forrige nøgletræk
to-dead-end = Hvorfor blev den tabt?
to-losing-move = Vejen, der stod åben
to-story = Tilbage til overblikket
dead-end = { $number ->
    [0] Tabt fra starten.
   *[other] Tabt efter træk { $number }.
}
dead-end-try = Prøv et vilkårligt træk.
nowhere = Det fører ingen steder hen. Hvordan de lyse kort end flyttes, forbliver de mørke låst.
moment-wasteful = Træk { $number } kostede { $exactly ->
    [0] mindst { $moves }
   *[other] { $moves }
} træk.
moment-losing = Træk { $number } tabte kabalen.
try-saving = Find et træk, der stadig vinder.
move-awaited = Træk { $number }, { $step }, er ved at blive vurderet.
move-perfect = Træk { $number }, { $step }, var perfekt.
move-wasteful = Træk { $number }, { $step }, kostede { $moves ->
    [one] ét træk
   *[other] { $moves } træk
}.
move-wasteful-at-least = Træk { $number }, { $step }, kostede mindst { $moves ->
    [one] ét træk
   *[other] { $moves } træk
}.
move-losing = Træk { $number }, { $step }, tabte kabalen.
move-already-lost = Træk { $number }, { $step }, kom, da kabalen allerede var tabt.
move-unproven = Træk { $number }, { $step }: prisen kunne ikke bevises.
try-better = Prøv et bedre.
show-better = Vis svaret
play-on = Spil videre herfra
try-again = Prøv igen
try-awaited = Vurderer trækket…
try-best = Ja! Intet træk er bedre.
try-saves = Ja! Så kan den stadig gå op.
try-longer = Den kan stadig gå op, men der er en kortere vej.
try-wins = Den kan stadig gå op. Om det er den korteste vej, kunne ikke bevises.
try-loses = Efter det træk kan kabalen ikke gå op.
try-unproven = Trækket kunne ikke vurderes.
exploring = Du har forladt kabalens træk. Intet her gemmes, medmindre du spiller videre.

## The lesson

lesson-offer = Ny i Simple Simon? Det tager et minut at lære.
lesson-start = Tag lektionen

## Menu and new games

new-game = Ny kabale
menu-play = Spil
menu-learn = Lær
daily-deal = Dagens kabale
share = Del
share-deal = Udfordr en ven
share-deal-about = Din ven får denne kabale fra begyndelsen og lægger den selv.
copy-deal = Kopiér kabalen
share-position = Bed om et råd
share-position-about = Din ven får kortene, som de ligger nu, og kan spille videre.
copy-position = Kopiér stillingen
share-game = Vis, hvordan du spillede
share-game-about = Din ven får alle dine træk og kan gense og gennemgå dem.
copy-game = Kopiér hele spillet
open-shared = Fra en ven
send = Send…
copy-link = Kopiér link
copy-text = Kopiér tekst
open-about = Kopiér linket eller teksten, og sæt ind her{ $drops ->
    [0] {""}
   *[1] , eller slip filen på spillet
}. Din egen kabale er gemt.
paste = Sæt ind
paste-game = Sæt en kabale ind
statistics = Statistik
cards = Kort
table = Bord
table-deck = Kortenes
table-green = Grønt
table-blue = Blåt
table-wine = Vinrødt
table-slate = Skifer
table-linen = Hør
settings = Indstillinger
how-to-play = Sådan spiller du
full-screen = Fuld skærm
copied = Kopieret: { $text }
not-copied = Udklipsholderen kan ikke bruges. Del dette: { $text }
copied-long = Kopieret
not-copied-long = Udklipsholderen kan ikke bruges
difficulty-easy = Let
difficulty-medium = Middel
difficulty-hard = Svær
difficulty-any = Tilfældig
difficulty-other = Andre
difficulty-all = Alle
about-easy = Går op på mange måder
about-medium = Går op med en plan
about-hard = Går op, men kun lige
about-any = Går måske ikke op
new-game-ends-this = Med en ny kabale opgiver du den, du er i gang med.
new-game-wins-this = Der mangler kun at blive samlet, så den kabale, du er i gang med, bliver vundet.
unfinished = Ufærdige kabaler
named-deal = Kabale { $deal }
named-daily = Dagens kabale, { $date }
named-position = En stilling
score = { $moves } træk · { $time }
enter-deal = Kabalenummer
deal-range = Numrene går fra 1 til 2147483647
pysol-number = PySolFC-nummer
pysol-range = PySolFC’s numre har op til 20 cifre
erase = Slet
play = Spil

## Puzzles

puzzles = Opgaver
puzzles-about = Nå et mål på færrest mulige træk. Hver opgave er et stykke, og otte giver en hel kage. Din egen kabale venter imens.
puzzles-not-downloaded = Opgaverne er ikke hentet endnu. Tjek din forbindelse, og prøv igen.
set-name = { $level ->
    [gentle] { $filling }tærte
    [tricky] { $filling }kage
    [hard] { $filling }kringle
   *[fiendish] { $filling }budding
}
set-filling = { $number ->
    [1] Æble
    [2] Kirsebær
    [3] Blomme
    [4] Pære
    [5] Citron
    [6] Hindbær
    [7] Rabarber
    [8] Abrikos
    [9] Blåbær
    [10] Mandel
    [11] Fersken
    [12] Jordbær
    [13] Honning
    [14] Stikkelsbær
    [15] Appelsin
    [16] Valnødde
    [17] Brombær
    [18] Vanilje
    [19] Figen
    [20] Græskar
    [21] Kvæde
    [22] Karamel
    [23] Tranebær
    [24] Ingefær
    [25] Solbær
    [26] Chokolade
    [27] Hyldebær
    [28] Kanel
    [29] Rosin
    [30] Kastanje
    [31] Marcipan
   *[32] Safran
}
set-progress = { $level ->
    [gentle] Nem
    [tricky] Drilsk
    [hard] Svær
   *[fiendish] Djævelsk
} · { $solved } af { $of } løst
set-finished = Løst, og så er din { $name } færdig!
sets-finished = Kager
next-puzzle = Næste opgave
puzzle-number = Opgavenummer
puzzle-range = Opgaverne går fra 1 til { $last }
goal-suit = Send en kulør hjem på { $moves } træk.
goal-column = Tøm en kolonne på { $moves } træk.
goal-another-column = Få én tom kolonne mere på { $moves } træk.
moves-left = { $moves } tilbage.
puzzle-solved = Løst! { $name }: { $solved } af { $of }.
puzzle-helped = Løst med hjælp.
puzzle-missed-at = Efter træk { $number } kunne målet ikke nås.
puzzle-missed = Det nåede ikke målet.

## The daily deal

daily-play = Læg dagens kabale
daily-again = Vundet i dag! Læg den igen
daily-about = Alle får den samme kabale på samme dato, og den kan altid gå op. Tidligere dage kan også spilles.
daily-waits = Dagens kabale: en ny venter
days-in-a-row = Dage i træk
daily-streak = { $days } dage i træk.
trophy-none = Ingen pokal endnu
trophy-progress = { $won } af { $days } dage vundet. Vind dem alle, og få pokalen for { $month }.
trophy-earned = Pokalen for { $month } er din!
copy-result = Kopiér resultat
send-result = Send resultat…
result-title = Simple Simon, dagens kabale { $date } { $year }
result-score = { $outcome }: { $moves } træk{ $par ->
    [0] {""}
   *[other] {" "}(par { $par })
} på { $time }
month-before = Forrige måned
month-after = Næste måned
date = { $day }. { $month }
month = { $month ->
    [1] januar
    [2] februar
    [3] marts
    [4] april
    [5] maj
    [6] juni
    [7] juli
    [8] august
    [9] september
    [10] oktober
    [11] november
   *[12] december
}
month-short = { $month ->
    [1] jan.
    [2] feb.
    [3] mar.
    [4] apr.
    [5] maj
    [6] jun.
    [7] jul.
    [8] aug.
    [9] sep.
    [10] okt.
    [11] nov.
   *[12] dec.
}
weekday = { $day ->
    [1] man.
    [2] tirs.
    [3] ons.
    [4] tors.
    [5] fre.
    [6] lør.
   *[7] søn.
}

## A win

won-title = Den gik op!
perfect-title = Perfekt spillet!
medal-perfect = Perfekt
medal-gold = Guld
medal-silver = Sølv
medal-bronze = Bronze
about-perfect = Ingen kan gøre det bedre.
about-gold = Højst { $gold } træk over par. Ram par, og det er perfekt.
about-silver = Højst { $silver } træk over par. Guld kræver { $gold }.
about-bronze = Vundet uden hjælp. Sølv kræver højst { $silver } træk over par.
earlier-best = Dit hidtil bedste i denne kabale: { $score }.
record = Ny rekord!
record-moves-on-deal = Færrest træk i denne kabale
record-time-on-deal = Bedste tid i denne kabale
record-moves = Dine færreste træk nogensinde
record-time = Din bedste tid nogensinde
shown-title = Sådan!
par = Par
best-found = Bedste fundne
won-par = Par { $par }{ $moves ->
    [0] , og du ramte det: ingen løsning er kortere.
    [one] : kun ét træk mere end den korteste løsning.
   *[other] : { $moves } træk mere end den korteste løsning.
}
won-over-best-found = { $moves ->
    [0] Lige så få træk som den bedste fundne løsning.
    [one] Kun ét træk mere end den bedste fundne løsning.
   *[other] { $moves } træk mere end den bedste fundne løsning.
} Par er ikke bevist, men er mindst { $least }.
won-under-best-found = { $moves ->
    [one] Du slog den bedste fundne løsning med ét træk!
   *[other] Du slog den bedste fundne løsning med { $moves } træk!
} Par er ikke bevist, men er mindst { $least }.
won-streak = { $wins } sejre i træk.
won-with-help = Markeret som vundet med hjælp.
won-demonstration = En demonstration tæller ikke som en sejr.
position-not-counted = En stilling tæller ikke med i din statistik.
next-deal = Næste kabale

## Statistics

played = Spillet
won = Vundet
lately = { $played ->
    [0] Ingen kabale er slut endnu.
    [1] Du { $won ->
        [0] opgav
       *[1] vandt
    } din seneste kabale.
   *[other] Du vandt { $won } af dine seneste { $played } kabaler.
}
trend-too-soon = Efter 15 kabaler kan du se her, om du bliver bedre.
trend-steady = Omtrent som før.
trend-wins-more = Du bliver bedre: før det var det { $won } af { $played }.
trend-wins-less = Det er færre end før, hvor det var { $won } af { $played }.
trend-shorter = Du bliver bedre: dine sejre tager { $moves } træk færre end før.
trend-longer = Lige så mange som før, men de tog hver { $moves } træk mere.
average-moves = Træk i snit
average-time = Tid i snit
shelf = Din hylde
all-figures = Alle tal
share-won = Andel vundet
streak = Stime
best-streak = Bedste stime
best-time = Bedste tid
fewest-moves = Færrest træk
by-difficulty = Efter sværhedsgrad
statistics-about = Vundet med hjælp: { $helped }. En kabale tæller, når den går op eller opgives efter et træk.
reset-records = Nulstil rekorderne
reset-statistics = Nulstil statistikken
reset-records-about = Dine bedste tider, færreste træk og længste stimer begynder forfra. Resultater og medaljer bliver. Du kan fortryde det bagefter.
reset-statistics-about = Alle dine resultater, medaljer, rekorder og vundne dagens kabaler slettes. Kabaler i gang, opgaver og lektioner bliver. Du kan fortryde det bagefter.
reset = Nulstil
chart = Træk over par
chart-wins = { $wins ->
    [one] Din seneste sejr, den { $last }
   *[other] Dine seneste { $wins } sejre, fra { $first } til { $last }
}. Lavere er bedre. En hul søjle er en sejr med hjælp.
chart-spoken = Træk over par i dine seneste sejre, ældste først: { $values }
recent = Seneste kabaler
replay = Gense
play-again = Spil igen
moves-gone = Trækkene i den kabale er ikke længere gemt.
outcome-won = Vundet
outcome-helped = Vundet med hjælp
outcome-lost = Opgivet
outcome-shown = Demonstreret

## Cards

add-deck = Tilføj et kortspil
add-deck-about = Et kortspil er en zip-fil, et ark eller nogle billeder.{ $drops ->
    [0] {""}
   *[1] {" "}Kortspil og fotos kan også slippes på spillet.
}
decks = Kortspil
photos = Dine fotos
photos-about = Vælg et kort, og find et billede til det. Dine fotos bliver på denne enhed.
photos-several = Tilføj flere
photos-dealt = { $count } fotos er delt ud. Vælg et for at tilpasse eller flytte det.
photo = Dit foto
photo-on = { $card }, med dit billede
photo-which = Hvilket kort skal det på?
photo-table = På bordet
photo-drag = Træk i fotoet for at flytte det.
photo-zoom = Zoom
photo-across = På tværs
photo-down = Lodret
photo-done = Færdig
photo-another = Et andet billede
photo-restore = Gendan originalen
photo-move = Flyt eller byt
photo-whole = Brug som helt kort
photo-framed = Sæt i ramme
photo-unreadable = Det foto kan ikke læses her: { $cause }.
photo-heic = det er HEIC. Åbn det i et fotoprogram, og gem det som JPEG, eller tilføj det fra en iPhone, i Safari
save-deck = Navngiv og gem…
deck-saved = Kortspillet er gemt. Modtageren kan tilføje det under Kort.
deck-arriving = Læser billederne…
deck-added = { $own ->
    [52] Kortspillet er tilføjet
   *[other] Kortspillet er tilføjet og har selv { $own } af de 52 kort
}
card-changed = Kortet er skiftet: { $card }
deck-own = { $own ->
    [52] Dette kortspil har selv alle 52 kort.
   *[other] Dette kortspil har selv { $own } af de 52 kort.
}
deck-skipped = { $more ->
    [0] Sprunget over: { $files }.
   *[other] Sprunget over: { $files } og { $more } mere.
}
fix-rename = { $file } (omdøb den til { $name })
fix-convert = { $file } (gem den som { $name })
fix-move = { $file } (flyt den til { $name })
fix-name = { $file } (et kort skal hedde fx { $name })
bad-sound = En lyd kan ikke afspilles: { $cause }.
sort-deck = Hvilket kort er hvilket?
sort-about = Det fremgår ikke af filerne. Udpeg nogle få kort, så følger resten med.
sort-point = Vælg { $card }
sort-picture = Billede { $number }
sort-check = Hver række skal gå fra es til konge, med kulørerne i rækkefølgen klør, ruder, hjerter, spar.
sort-again = Begynd forfra
sort-not-there = Det er her ikke
sort-keep = Brug disse kort
remove-deck = Fjern et kortspil
remove-deck-about = Skal “{ $name }” fjernes fra spillet?
remove-deck-needed = “{ $other }” bruger kort fra “{ $name }”. Fjern det kortspil først.
remove = Fjern
deck-not-removed = Kortspillet kunne ikke fjernes: { $cause }.
deck-not-kept = Kortspillet er her kun under dette besøg: { $cause }.
deck-broken = Det kortspil kan ikke bruges: { $cause }.
deck-incomplete = { deck-broken } Skriv inherit = "classic" i dets theme.toml for at fylde det ud.
deck-name = { $id ->
    [classic] Klassisk
    [four-colour] Fire farver
    [dark] Mørk
   *[other] { $name }
}

## Settings

settings-play = Spil
more-settings = Flere indstillinger
settings-display = Billede og lyd
sound = Lyd
settings-data = Dine data
tap = Et tryk på kort
tap-best = Flytter dem
tap-pick = Vælger dem
thumb = Spillehånd
thumb-left = Venstre
thumb-right = Højre
indicator = Vis, om kabalen kan gå op
indicator-about = Efter hvert træk, ved siden af uret. Det tæller som hjælp.
hints-by-stages = Giv tip trin for trin
hints-by-stages-about = Først om kabalen kan gå op, så kortet, så trækket.
drag-sequences = Flyt sekvenser i blandede kulører
drag-sequences-about = Når der er plads til at flytte dem lidt ad gangen.
dim-locked = Nedton kort, der ikke kan flyttes
large-index = Stor værdi og kulør på små kort
large-index-about = Til tilføjede kortspil uden udgaver til små skærme.
show-par = Vis par ved siden af trækkene
relaxed = Spil for at slappe af
relaxed-about = Skjuler uret, tællerne og medaljerne.
language = Sprog
follow-system = System
interface-size = Knapper og tekst
animation-speed = Animationsfart
reduced-motion = Mindre bevægelse
on = Til
off = Fra
volume = Lydstyrke
percent = { $number }{"\u00A0"}%
transfer-about = Flyt dine kabaler, din statistik og dine indstillinger mellem computeren og nettet. En import spørger, før den erstatter det, der er her.
keeping-about = Denne browser har ikke lovet at gemme dem, og Safari sletter dem efter en uge uden besøg. Eksportér dem en gang imellem, eller føj spillet til din hjemmeskærm, og importér dem der.
export = Eksportér
import = Importér
backups = Sikkerhedskopier
backups-about = Det, som en import, en nulstilling eller en gendannelse erstatter, gemmes her.
before-import = Før en import
before-reset = Før en nulstilling
before-restore = Før en gendannelse
backup-counts = { $played } spillet, { $unfinished } i gang
backup-unreadable = den kan ikke læses
restore = Gendan
remove-backup-about = Kopien forsvinder for altid. Eksportér den først, hvis du måske får brug for den igen.
are-you-sure = Er du sikker?
replace-by-import = Filens kabaler, statistik og indstillinger erstatter dem, der er her. Du kan fortryde det bagefter.
replace-by-backup = Kopiens kabaler, statistik og indstillinger erstatter dem, der er her, og som så selv bliver en sikkerhedskopi.
replace-here = Her
replace-in-file = I filen
replace-in-backup = I kopien
replace = Erstat
cancel = Annullér

## How to play

goal = Byg hver kulør fra konge ned til es i en kolonne, så går den til en grundbunke. Kabalen går op, når alle fire grundbunker er fulde. Alle kort ligger åbent fra starten.
rule-rank = Et kort lægges på et, der er én højere, uanset kulør. Intet kan ligge på et es.
rule-run = En faldende sekvens i én kulør flyttes samlet. Du kan også nøjes med den nederste del.
rule-mixed = Kort i blandede kulører flyttes ikke samlet, selv om de ligger i rækkefølge.
rule-empty = En tom kolonne tager ethvert kort og enhver sekvens i én kulør.
advice = Gode råd
advice-plan = Intet er skjult, så tænk nogle træk frem, før du rører et kort.
advice-empty = Tomme kolonner er kostbare. Brug dem på høje kort, som kan bære mest.
advice-suit = Byg i kulør, når du kan: en blandet sekvens låser sine kort fast.
advice-point = Peg på eller hold et kort, også et dækket, for at se de kort, det kan ligge på, og dets naboer i kuløren.
advice-timeline = Prøv en plan, gå tilbage, og prøv en anden: Træk åbner tidslinjen, som gemmer hver linje. Bagefter viser Gennemgå de træk, der betød noget.
advice-help = Sidder du fast, så fortryd så langt tilbage, du vil, eller bed om et tip. Et tip, eller en gennemgang før kabalen er slut, markerer den som hjulpet.
keys = Taster
keys-digits = Vælg en kolonnes sekvens og så den kolonne, den skal til; 0 er kolonne 10. Pil op og ned ændrer hvor meget.
keys-arrows = Det samme for den kolonne, venstre og højre pil står på. Uden valgte kort peger op og ned på dens kort.
keys-escape = Annullér, luk, eller åbn menuen.
keys-undo = Fortryd og Gentag, med eller uden Ctrl.
keys-hint = Tip, og tag det foreslåede træk.
keys-show = Vis mig (mellemrum holder pause, venstre og højre pil går et træk) og Gør færdig.
keys-timeline = Tidslinjen, et bogmærke og listen over grene.
keys-ends = Gå til kabalens start og til dens slutning.
keys-review = Gennemgå kabalen, og spil videre fra gennemgangen.
keys-slips = Komma og punktum: forrige og næste nøgletræk.
keys-new = Ny kabale, Forfra og kabalenummer.
keys-menu = Menuen og denne hjælp.
keys-share = Kopiér kabalen, og åbn en kopieret kabale, en stilling eller et helt spil.
keys-tab = Gå fra knap til knap.

## Problems

bad-link = “{ $text }” er ikke et kabalenummer, så her er en almindelig kabale. Numrene går fra 1 til 2147483647.
bad-translation = Nogle af et sprogs tekster bruges ikke: { $cause }.
no-solver = Løseren svarede ikke, så det er ikke sikkert, at denne kabale kan gå op.
no-daily = Løseren fandt ikke den dags kabale. Prøv igen.
day-not-come = Det er ikke { $date } endnu, så denne kabale tæller ikke for den dag.
not-opened = Det kunne ikke åbnes: { $cause }.
nothing-pasted = Der er ingen tekst at sætte ind, eller udklipsholderen kan ikke bruges.
no-file-chooser = Systemet har ingen dialog til at vælge filer med. Installér xdg-desktop-portal eller zenity.
save-recovered = { $file } var beskadiget. Filen er lagt til side, og den seneste gode kopi bruges.
save-damaged = { $file } var beskadiget og havde ingen god kopi. Filen er lagt til side.
save-newer = { $file } er fra en nyere udgave af spillet og bliver ikke rørt.
save-failed = Spillet kan ikke gemme: { $cause }. Du kan spille videre.
export-done = Eksporteret
export-failed = Eksporten mislykkedes: { $cause }.
import-done = Filen er importeret.
reset-done = Der er nulstillet.
restore-done = Sikkerhedskopien er gendannet.
replaced-elsewhere = Et andet vindue har erstattet dine data. Det, der var her, ligger under Indstillinger, Dine data.
nothing-changed = Intet blev ændret: { $cause }.
import-failed = Intet blev importeret: { $cause }.

## Causes, which end a sentence

in-file = { $cause } ({ $file })
arrival-too-large = det er for stort til at være en kabale
arrival-no-game = det indeholder ingen kabale, ingen stilling og intet spil
arrival-bad-deal = der findes ingen kabale med det nummer
arrival-damaged = linket eller teksten er klippet af eller ændret
arrival-newer = det er fra en nyere version af spillet
arrival-illegal = træk { $number } er mod reglerne
board-unknown-card = linje { $line } har noget, der ikke er et kort
board-repeats = linje { $line } gentager { $card }
board-lacks = { $card } mangler
board-columns = der er ikke ti kolonner (skriv et kolon for en tom)
import-too-large = filen er for stor til at være en eksport
import-not-an-export = filen er ikke en eksport fra Simple Simon
backup-gone = sikkerhedskopien er der ikke længere
from-newer-version = filen er fra en nyere udgave af spillet
file-damaged = filen er beskadiget
mistake-on-line = der er en fejl på linje { $line }
mistake-somewhere = der er en fejl i dets indstillinger
mistake-in-value = { $key } kan ikke være { $value }
deck-no-cards = der blev ikke fundet spillekort i det
deck-lacks = { $more ->
    [0] det mangler { $cards }
   *[other] det mangler { $cards } og { $more } til
}
deck-lacks-some = det mangler nogle kort
deck-unsorted = det fremgår ikke, hvilket kort der er hvilket
deck-bad-cut = det, der klippes ud af arket, kan ikke være kort
deck-needs = det skal bruge “{ $name }”, som ikke findes
deck-not-drawn = et billede kunne ikke tegnes
deck-not-downloaded = det kunne ikke hentes
trouble-full = der er ikke mere plads
trouble-not-allowed = adgang er ikke tilladt
trouble-missing = filen eller dens mappe findes ikke
trouble-too-large = filen er for stor
trouble-other = filen kunne ikke læses eller skrives

## For screen readers

card-table = Kortbordet
column = Kolonne { $number }: { $count ->
    [0] tom
    [one] { $cards }
   *[other] { $count } kort. Fra den frie ende: { $cards }
}.
column-locked = { $locked ->
    [one] Det sidste af dem
   *[other] De sidste { $locked } af dem
} er låst for altid.
foundations = Grundbunker: { $count ->
    [0] tomme
   *[other] { $suits }
}.
said-picked = { $count ->
    [one] Valgte { $card }.
   *[other] Valgte { $count } kort fra { $card }.
}
said-put-back = Lagde { $card } tilbage.
said-no-undo = Der er intet at fortryde.
said-no-redo = Der er intet at gentage.
said-erased = Slettede { $digit }.
said-no-digit = Der er intet at slette.
said-moved = Flyttede { $step }.
said-relayed = Flyttede en sekvens i { $moves } træk.
said-rewound = Tilbage ved træk { $moves }.
said-jumped = Ved træk { $moves }.
said-pointed = { $card }. { $others }
said-lies = { $card } ligger { $covered ->
    [0] frit
   *[other] under { $covered } kort
} i kolonne { $column }.
said-dealt = Kortene er lagt.
said-finished = Kuløren { $suit } er færdig.

## The coach: the game's story

coach-story-perfect = Vundet på { $moves ->
    [one] ét træk
   *[other] { $moves } træk
}, og det kan ikke gøres kortere.
coach-story-won = Vundet på { $moves } træk.
coach-story-longer = Vundet på { $moves } træk, hvor { $enough } var nok.
coach-story-detours = Vundet på { $moves } træk, hvor { $enough } var nok. Resten gik mest til små omveje.
coach-story-lost = Kabalen kunne gå op indtil træk { $number }.{ $after ->
    [0] {""}
    [1] {" "}Derefter kunne intet træk redde den.
   *[other] {" "}De { $after } træk derefter kunne ikke have reddet den.
}
coach-story-never = Kabalen kunne aldrig gå op, uanset hvordan den blev spillet.
coach-story-winnable = Kabalen kan stadig gå op, på { $left ->
    [one] ét træk
   *[other] { $left } træk
} mere.
coach-story-lost-somewhere = Kabalen kan ikke længere gå op, men det er uvist, hvilket træk der afgjorde det.
coach-story-undecided = Det er usikkert, om kabalen stadig kan gå op.
coach-praise-only = Godt set: træk { $number } var det eneste af { $choices }, der stadig kunne vinde.
coach-praise-safe = Godt valgt i træk { $number }: { $losing } af de { $choices } mulige træk ville have tabt.
coach-praise-stretch = Godt spillet fra træk { $first } til { $last }: ikke ét træk var spildt.

## The coach: why a move was a mistake. $card is the card that moved.

coach-split-run = Det tog { $card } af { $other }. Det koster et træk at samle en delt sekvens.
coach-moved-twice = Nu skal { $card } flyttes to gange. Havde du ventet, var én gang nok.
coach-covered = Her tog { $card } pladsen på { $other }, som et andet kort skulle bruge først.
coach-covered-own-suit = Her tog { $card } pladsen på { $other }, hvor der kunne bygges i kulør.
coach-covered-only-free = Her tog { $card } den eneste frie { $rank }, som et andet kort skulle bruge først.
coach-joined-too-soon = I kulør, men for tidligt: et andet kort skulle bruge pladsen på { $other } først.
coach-locked = Her spærrede { $card } for { $other }, som skulle flyttes: blandede kulører flyttes ikke samlet.
coach-blocked-column = Her spærrede { $card } for { $other } i en kolonne, der kunne være blevet tømt.
coach-filled-column = Her optog { $card } en tom kolonne, der skulle bruges til at grave { $other } fri.
coach-low-card = En tom kolonne gik til et lavt kort, { $card }, mens et højt havde brug for den. Høje kort bærer mere.
# $first is how many moves come before $step.
coach-answer = { $first ->
    [0] Bedre: flyt { $step }
    [1] Bedre: forbered med ét træk, og flyt så { $step }
   *[other] Bedre: forbered med { $first } træk, og flyt så { $step }
}. Det { $gain }.
coach-answer-later = Bedre: flyt { $start }, og { $first } træk senere { $step }. Det { $gain }.
coach-answer-whole = Bedre: lad sekvensen være hel, og flyt { $step }. Det { $gain }.
coach-gain-column = tømmer en kolonne
coach-gain-suit = bygger en sekvens i kulør
coach-gain-card = frigør { $card }
coach-gain-place = frigør { $card } til { $other }
coach-gain-along = tager { $card } med og { $gain }
coach-miss-column = Her fyldte { $card } en tom kolonne, som der var brug for.
coach-miss-no-closer = { $left ->
    [0] Trækket med { $card } nåede ikke målet, men det ville et andet træk have gjort.
   *[other] Trækket med { $card } bragte ikke målet nærmere, og der var ingen træk at give af.
}

## The coach: why a game is lost

coach-no-move = Intet kort kan flyttes: der er ingen steder at lægge dem, og ingen kolonne er tom.
coach-only-these = Kun { $cards } kan stadig flyttes, så ingen kolonne kan nogensinde tømmes.
coach-only-so-many = Kun { $count } kort kan stadig flyttes, og deres træk tømmer aldrig en kolonne.
coach-too-little-room = { $columns ->
    [one] Kun én kolonne kan være tom
   *[other] Kun { $columns } kolonner kan være tomme
} ad gangen, { $locked ->
    [0] og det er for lidt plads til at samle kulørerne
    [one] og ét kort kan aldrig flyttes igen
   *[other] og { $locked } kort kan aldrig flyttes igen
}.
coach-knot = Der mangler { $rank } til { $card }, men { $needed } er begravet for altid under { $under }.
coach-knot-own = Der mangler { $rank } til { $card }, som selv spærrer for { $needed }, og ingen anden kan nås.
coach-a-rank = en { coach-rank }
coach-another-rank = en anden { coach-rank }
coach-rank = { $rank ->
    [11] knægt
    [12] dame
    [13] konge
   *[other] { $rank }’er
}
coach-ranks = { $rank ->
    [1] esser
    [11] knægte
    [12] damer
    [13] konger
   *[other] { $rank }’ere
}
coach-red-ranks = de røde { $ranks }
coach-black-ranks = de sorte { $ranks }
coach-some-ranks = nogle { $ranks }
coach-the-card = { $card }
coach-list = { $others } og { $last }
## The course

course = Lektioner
course-about = Hver tager et minut eller to, og den sidste er en hel kabale. Din egen kabale er gemt.
course-lesson = Lektion
course-ticked = { $title } (klaret)
course-next = Næste lektion
course-leave = Rigtig kabale
course-take-back = Tag det om
course-out-of-reach = Nu kan målet ikke nås med de træk, der er tilbage.
course-lost = Det taber kabalen.

course-rules-title = Reglerne
course-rules-rank = Et kort lægges på et, der er én højere, uanset kulør. Træk i eller tryk på hjerter 8.
course-rules-run = En sekvens i én kulør flyttes samlet. Træk i eller tryk på spar 6, så følger 5 og 4 med over på 7’eren.
course-rules-empty = En tom kolonne tager ethvert kort. Flyt hjerter konge af vejen.
course-rules-suit = En kulør fra konge til es går selv til en grundbunke. Gør spar færdig.
course-rules-task = Ryd nu selv bordet. Fortryd og Tip er der altid.
course-rules-done = Godt spillet! Det var alle reglerne. En rigtig kabale har fire kulører og langt mindre plads.

course-mixed-title = Blandede kulører låser
course-mixed-task = Blandede kulører flyttes ikke samlet. Få hjerter knægt og klør 10 over på den markerede dame på to træk.
course-mixed-mistake = Knægten er låst under en 10’er i en anden kulør og når aldrig over på damen. Så er kabalen tabt.
course-mixed-done = Ja, det højeste kort først. Før du dækker et kort med en anden kulør, så se efter, om det skal flyttes.

course-stuck-title = En blindgyde
course-stuck-task = Et træk kan se godt ud og alligevel tabe. Prøv det én gang: læg spar 10 på spar knægt.
course-stuck-mistake = Den 10’er holder kabalen i live. Tag det alligevel om, og se, hvad der sker med spar 10.
course-stuck-done = En blindgyde: efter ét træk i kulør kan intet kort flyttes. Næste lektion har de samme kort og en udvej.

course-uncover-title = Se, hvad der ligger under
course-uncover-task = To 10’ere passer på knægten. Se, hvad der ligger under hver af dem, og frigør hjerter 7 på to træk.
course-uncover-mistake = Det frigør klør 4, som intet kort kan bruge: en blindgyde. Hvad ligger der under den anden 10’er?
course-uncover-done = Ja, den 10’er frigjorde den 5’er, som 4’eren manglede. Hvad et træk frigør, betyder mere, end hvor kortet lander.

course-column-title = Den første tomme kolonne
course-column-task = Dit første mål er en tom kolonne. Find en kort kolonne, hvor alle kort kan komme væk, og tøm den på tre træk.
course-column-mistake = Det er i kulør, men det optager den 3’er, som ruder 2 skulle bruge. Nu kan ingen kolonne nogensinde tømmes.
course-column-done = En tom kolonne! Den tager ethvert kort og åbner kabalen. Grav i de korte kolonner, og byg på de lange.

course-fill-title = Hvad skal der ligge i den?
course-fill-task = Du har én tom kolonne, så få den til at rumme mest muligt. Frigør en af 7’erne på tre træk.
course-fill-mistake = Intet kan ligge på et es, så kolonnen gik til ét kort, og der er ikke flere træk. Et højt kort kan bære andre.
course-fill-done = Én kolonne tog tre kort, fordi kongen kom først. Giv en tom kolonne et højt kort, som andre kan følge efter.

course-relay-title = Flyt blandede kulører
course-relay-task = De markerede kort er to sekvenser. Brug den tomme kolonne til at få alle fire over på hjerter 8 på tre træk.
course-relay-mistake = Ruder 5 låser stadig hjerterne og kan nu ikke komme væk. Flyt hele sekvensen: 5’eren sammen med 4’eren.
course-relay-done = Parkér den lave sekvens, flyt den høje, og hent den lave igen. Så er kolonnen tom og klar til næste gang.

course-sort-title = Få kortene i kulør
course-sort-task = Hjerter 7 skiller de markerede spar. Byt den ud med spar 7, så du får 8, 7, 6 i kulør på tre træk.
course-sort-mistake = 6’eren har taget den tomme kolonne, så hjerter 7 kan ikke komme væk. 6’eren har en bedre plads.
course-sort-done = Nu flyttes de tre samlet. Gem den tomme kolonne til et kort, der ikke passer andre steder.

course-opening-title = Planlæg åbningen
course-opening-task = Tøm den markerede kolonne på fire træk. Tænk baglæns: 6’eren mangler en 7’er. Hvad dækker den nærmeste?
course-opening-mistake = Det er i kulør, men det optager den 9’er, som hjerter 8 skulle bruge. Klør 7 forbliver begravet, og kabalen er tabt.
course-opening-done = Det er en plan: vælg en kort kolonne, find de kort, den mangler, og tag kun de træk, der frigør dem.

course-deal-title = En hel kabale
course-deal-task = Få denne lette kabale til at gå op. Du får straks besked, hvis et træk taber, og tip er gratis.
course-deal-done = Du har fået en hel kabale til at gå op! Fremover advarer ingen dig, så tænk frem. Fortryd og Tip er der stadig.
