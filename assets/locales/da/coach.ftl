
## The coach: the game's story

coach-story-perfect = Du vandt på { $moves ->
    [one] ét træk
   *[other] { $moves } træk
}, og det kan ikke gøres kortere.
coach-story-won = Du vandt på { $moves } træk.
coach-story-longer = Du vandt på { $moves } træk, hvor { $enough } var nok.
coach-story-detours = Du vandt på { $moves } træk, hvor { $enough } var nok. Resten gik mest til små omveje.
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
