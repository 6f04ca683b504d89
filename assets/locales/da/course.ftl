
## The course

course = Lektioner
course-open = Tag en lektion
course-about = Hver tager et minut eller to, og den sidste er en hel kabale. Din egen kabale er gemt.
course-lesson = Lektion
course-ticked = { $title } (klaret)
course-next = Næste lektion
course-leave = Rigtig kabale
course-take-back = Tag det om
course-out-of-reach = Nu kan målet ikke nås med de træk, der er tilbage.
course-lost = Det træk taber: kabalen kan ikke længere gå op. Tag det om, og prøv et andet.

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
