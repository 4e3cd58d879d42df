### What play prints, in Finnish. It is model-written.
###
### A name cannot be inflected here, so each sentence is so made that the plain name is right.

## Questions and choices

could-mean = ”{ $typed }” voi olla { OR($choices) }.
unclear-pronoun = Ei ole selvää, mitä tarkoitat. Kirjoita sen nimi.
list-too-long = Luettelossa voi olla enintään { $most } asiaa.
crowd-shifts = Väki vaihtuu: { $arrived } tuli ja { $left } lähti.
more-rows = Niitä on vielä { $surplus } lisää.
someone = Joku
perform-incomplete = Komento on vajaa tai voi tarkoittaa montaa asiaa.
prompt-hiding = (piilossa)
activity-ends =
    .seen = { $actor } ei ole enää { $doing }.
activity-starts =
    .seen = { $actor } on nyt { $doing }.
never-mind = Antaa olla.
choice-list = ”{ $typed }” voi olla:
ask-which = Mikä niistä (0, jos ei mikään)?

## Names that mean nothing here

list-too-many-exceptions = Luettelossa on liikaa poikkeuksia.
list-nothing-else = Muuta valittavaa ei ole.
list-empty = Sellaista ei ole valittavana.
too-dark = On liian pimeää. Tarvitset palavan valon. Pääset pois kirjoittamalla: palaa
missing-held = Sinulla ei ole mitään nimeltä ”{ $name }”.
missing-person = Et näe täällä ketään nimeltä ”{ $name }”.
missing-item = Täällä ei ole mitään nimeltä ”{ $name }”.
missing-thing = Et näe täällä mitään nimeltä ”{ $name }”.
count-zero = Anna luku, joka on vähintään 1.
count-too-many = Se on liikaa: ulottuvillasi on vain { A($item) }.
missing-monster = Et näe täällä hahmoa nimeltä ”{ $name }”.
gap-person = JOKU
gap-number = LUKU
gap-thing = JOKIN
missing-copy = Sinulla ei ole etkä näe mitään nimeltä ”{ $name }”.

## Exits

door-name = ovi { WHERE($way) }
note-here = täällä
note-held = kädessä
note-worn = päällä
note-inside = { $side ->
    [on] alustana
    *[in] säiliönä
} { $container }
note-closed = kiinni
note-with = sisällä { $name }
note-empty = tyhjä
note-player = pelaaja

## People

condition = { $state ->
    [dead] kuollut
    [dying] kuolemaisillaan
    [grave] hengenvaarallisesti haavoittunut
    [serious] pahasti haavoittunut
    [light] lievästi haavoittunut
    [scratched] naarmuilla
    [stunned] hieman pökerryksissä
    *[fit] täydessä kunnossa
    [better] tavallista paremmassa kunnossa
    [superb] huippukunnossa
}
person-condition = { $name } on { $condition }.
rank = { $key ->
    [Beginner] Aloittelija
    [Novice] Noviisi
    [Ranger] Samooja
    [Adventurer] Seikkailija
    [Hero] Sankari
    [Champion] Mestari
    [Conjurer] Silmänkääntäjä
    [Magician] Taikuri
    [Enchanter] Lumooja
    [Sorcerer] Noita
    [Warlock] Tietäjä
    [Apprentice-wizard] Velhon oppipoika
    [Wizard] Velho
    [Almost-Dead] Melkein kuollut
    [Manager] Ylläpitäjä
    [Druid] Druidi
    [Charlatan] Puoskari
    [Wanderer] Kulkuri
    [Chief-Architect] Pääarkkitehti
    [Bug-Hunter] Vianmetsästäjä
    [Archwizard] Arkkivelho
    *[other] { $name }
}
doing-reconnecting = ajatuksissaan, yhteyttä odottamassa
doing-playing = pelaamassa peliä { $title }
doing-away = poissa koneelta
someone-disguised = Joku, jonka yllä on { A($disguise) },
doing-gazing = katsomassa kristallipalloon
health = Olet { $condition }, ja terveytesi on { $health }/{ $maximum }.
score-of-whom = Se ei ole hahmo eikä taso.
heading-level = Taso
heading-experience = Kokemus
experience-beyond-counting = mittaamaton
experience-protected = { $experience } (suojattu)
nobody-on-level = Kukaan ei ole sillä tasolla.
heading-account = Tili
heading-where = Missä
who-heading = Maailmassa { $time }
nobody = Ei ketään.
who =
    .seen = { $actor } katsoo, ketkä pelaavat.
place-not-known = (ei tiedossa)
who-which = Kirjoita pelkkä: ketkä
listing-page-next = Tämä on sivu { $page }/{ $pages }, ja rivejä on kaikkiaan { $total }. Seuraava sivu: { $command }
listing-page = Tämä on sivu { $page }/{ $pages }, ja rivejä on kaikkiaan { $total }.
send-away =
    .seen = { $actor } heilauttaa kättään, ja { $target } katoaa savupyörteeseen.
    .felt = { $actor } heilauttaa kättään, ja katoat savupyörteeseen.

## Looking at a room

room-dark = On niin pimeää, ettet näe mitään.
room-from-hiding = Piilostasi et näe paljoakaan.
company-nearby = Lähistöllä { $people ->
    [one] on
    *[other] ovat
} { AND($people) }.
company-elsewhere = { AND($people) } { $people ->
    [one] on
    *[other] ovat
} { $place }.
room-title = Paikkasi on { $name }{ $stop ->
    *[yes] { "." }
    [no] { "" }
}
exit-unbuilt = Tänne ei ole vielä rakennettu mitään: { TOWARDS($way) }. Voit liittää sinne huoneen.
is-closed = { THE($thing) } { ON($thing) } kiinni.
exit-closed-called = { WHERE($way) } on { $door }, joka on kiinni.
exit-closed = { WHERE($way) } on suljettu ovi.
exit-locked = { WHERE($way) } on lukittu ovi.
exit-by-word = { WHERE($way) } on reitti: { $alias }.
exit-named = Yksi reitti täältä on { $way }.
exit-open = Käytävä vie { TOWARDS($way) }.
exit-plain = { WHERE($way) } on uloskäynti.
exits-closed = { $way } (kiinni)
exits = Tästä pääsee: { $exits ->
    [0] ei minnekään
    *[other] { $exits }
}
company-doing = { AND($people) } { $people ->
    [one] on
    *[other] ovat
} { $doing }.
person-wearing = { $name } on pukeutunut, ja yllä on { AND(A($items)) }.
person-wielding = { $name } pitää kädessään jotakin: se on { A($item) }.
company-others = { $count } muuta
company-here = Täällä { $people ->
    [one] on
    *[other] ovat
} { AND($people) }.
item-here = Täällä on { A($item) }.
map-way = { $way } ({ $room })
map-new-way = { $way } (uusi paikka)
map-room = { $room }: { $ways ->
    [0] ei uloskäyntejä
    *[other] { $ways }
}.
map-legend = <Olet tässä>   ^ ylös   v alas   ? uusi paikka

## Looking closely

listed-worn = { A($item) } (ylläsi)
listed-wielded = { A($item) } (kädessä)
listed-closed = { A($item) } (kiinni)
listed-on = { A($item) } (päällä)
contents = { $items ->
    [0] { THE($container) } { $container ->
        [neuter-plural] ovat tyhjät
        *[other] on tyhjä
    }
    *[other] { THE($container) }: { $side ->
        *[in] sisällä
        [on] päällä
    } on { AND(A($items)) }
}.
is-closed-and-locked = { THE($thing) } { ON($thing) } kiinni ja lukossa.
is-open = { THE($thing) } { ON($thing) } auki.
is-on = { THE($thing) } { ON($thing) } päällä.
is-off = { THE($thing) } { ON($thing) } pois päältä.
heap-size = Siinä on { A($item) }.
nothing-special = { THE($thing) } { EI($thing) } näytä mitenkään erikoiselta.
person-rank = { $name } on arvoltaan { $rank }.
person-carries-no-more = { $name } ei kanna muuta.
person-carries = { $name } { $items ->
    [0] ei kanna mitään
    *[other] kantaa näitä: { AND(A($items)) }
}.
hider-rustles = Jokin rapisee lähellä.
hider-breathes = Kuulet vaimeaa hengitystä.
hider-creaks = Lauta narahtaa, vaikkei kukaan näytä liikkuvan.
look-around =
    .seen = { $actor } katselee ympärilleen.
look-at =
    .seen = { $actor } katsoo tarkemmin, millainen { THE($thing) } { ON($thing) }.
look-at-person =
    .seen = { $actor } katsoo, miltä { $target } näyttää.
    .felt = { $actor } katsoo sinua.
    .self = { $actor } katsoo itseään.
exit-leads-to = Siellä päin on { $room }.
exit-leads-somewhere = Et tiedä, minne se vie.
no-way-seen = Et näe reittiä { TOWARDS($way) }.
not-in-sight = Sitä ei näy täällä. Pengo paikkoja tai kokeile toista huonetta.
missing-to-look-at = Et näe siinä mitään erikoista.
brief-on = Huoneet kuvaillaan lyhyesti.
brief-off = Huoneet kuvaillaan kokonaan.
wait = Kuluu hetki.

## Carrying

gone = Se ei ole enää täällä.
item-out-of-sight = { THE($item) } { EI($item) } ole enää näkyvissä.
item-not-held = { THE($item) } { EI($item) } ole enää sinulla.
item-sticks = { THE($item) } { EI($item) } irtoa otteestasi.
take-from = { COUNTED($item) } { ON($item) } nyt sinulla.
    .seen = { $actor } ottaa jotakin: { A($item) } ({ THE($container) }).
take = { COUNTED($item) } { ON($item) } nyt sinulla.
    .seen = { $actor } poimii jotakin: { A($item) }.
take-trap = Kurotat kätesi, ja { COUNTED($item) } puree sinua!
    .seen = { $actor } kurottaa kätensä, ja { COUNTED($item) } puree.
take-fails = { COUNTED($item) } { EI($item) } lähde mukaasi.
    .needs = Tarvitset jotakin muuta, ennen kuin { COUNTED($item) } lähtee mukaasi.
    .seen = { $actor } yrittää turhaan: { COUNTED($item) } { EI($item) } lähde mukaan.
drop = { COUNTED($item) } { ON($item) } nyt maassa.
    .seen = { $actor } laskee jotakin maahan: { A($item) }.
put-there-already = Se on jo siellä.
put = { COUNTED($item) } { ON($item) } nyt paikallaan, { $side ->
    *[in] säiliönään
    [on] alustanaan
} { THE($container) }.
    .seen = { $actor } panee jotakin paikalleen: { A($item) }, { $side ->
        *[in] säiliönään
        [on] alustanaan
    } { THE($container) }.
give = { COUNTED($item) } vaihtaa omistajaa: { $target } saa sen sinulta.
    .seen = { $actor } antaa ja { $target } saa: { A($item) }.
    .felt = { $actor } antaa sinulle jotakin: { A($item) }.
give-to-self = Se on jo sinulla.
person-gone = { $name } ei ole enää täällä.
give-refused = { $name } ei ota sitä.
give-hands-full = { $name } ei voi ottaa sitä, sillä kädet ovat täynnä.
give-needs = { $name } tarvitsee jotakin muuta, ennen kuin { THE($item) } voi siirtyä hänelle.
give-no-interest = { $name } ei ole siitä kiinnostunut.
heap-full = Kasaan mahtuu enintään { $most }.
floor-full = { COUNTED($item) } { EI($item) } mahdu maahan.
hands-full = Kätesi ovat täynnä. Pudota jotakin, niin { COUNTED($item) } mahtuu mukaan.
clothes-full = Ylläsi voi olla enintään { $most } vaatetta.
not-a-container = { THE($container) } { EI($container) } sovi tavaroiden säilyttämiseen.
put-inside-itself = { COUNTED($item) } { EI($item) } mahdu itsensä sisään.
nested-too-deep = Säiliöitä voi olla sisäkkäin enintään { $most }.
container-full = { THE($container) } { ON($container) } täynnä, eikä { $side ->
    *[in] sisään
    [on] päälle
} mahdu enempää.
bounces-in = { A($item) } pomppaa sisään.
take-off = { THE($item) } { EI($item) } ole enää ylläsi.
    .seen = { $actor } riisuu jotakin: { A($item) }.
put-away = { THE($item) } { EI($item) } ole enää käytössäsi.
    .seen = { $actor } panee jotakin pois: { A($item) }.
heaps-too-many = { $owner } on jo levittänyt liikaa erillisiä tavaroita. Kokoa niitä kasoihin tai pyydä, että { $owner } kutsuu ne takaisin.
heap-cannot-split = Kasaa ei voi enää jakaa, sillä skriptit muistavat sen osista liikaa.
ask-drop = Mitä pudotat?
ask-put = Mitä laitat ja minne?
ask-give = Mitä annat ja kenelle?
missing-to-take = Sana ”{ $name }” ei viittaa mihinkään, minkä voisit ottaa täältä.
part-of-room = Se kuuluu tähän paikkaan. Voit vain katsoa sitä.
could-take = { $names ->
    [0] Täällä ei ole mitään otettavaa
    *[other] Otettavissa: { $names }
}.
ask-get = Mitä otat?
have-already = { THE($item) } { ON($item) } jo sinulla.
held-by-another = { $name } pitää sitä hallussaan. Et voi vain ottaa sitä.
part-of-thing = Se on osa isompaa kokonaisuutta ({ $thing }). Voit vain katsoa sitä.
take-from-person = Muilta ei voi ottaa tavaroita. Voisit pyytää.
container-empty = { THE($container) }: { $side ->
    *[in] sisällä
    [on] päällä
} ei ole mitään.
missing-inside = { THE($container) }: { $side ->
    *[in] sisällä
    [on] päällä
} ei ole mitään nimeltä ”{ $name }”.
put-nowhere = Sinne ei voi laittaa tavaroita.
put-where = Kerro myös minne, esimerkiksi: laita avain arkkuun, pudota avain tai pue hattu.
give-what = Kerro mitä ja kenelle, esimerkiksi: anna lamppu Ainolle
inventory = { $items ->
    [0] Sinulla ei ole mitään
    *[other] Sinulla on { AND(A($items)) }
}.
    .seen = { $actor } käy läpi tavaroitaan.

## Wearing and wielding

hold-it-first = Sen pitää ensin olla kädessäsi.
wield-cannot = { THE($item) } { EI($item) } sovi aseeksi.
wield-another = { THE($item) } { ON($item) } jo käytössäsi. Lopeta kirjoittamalla pelkkä aseistaudu.
wear-another = { THE($item) } { ON($item) } jo ylläsi. Riisu se kirjoittamalla pelkkä pue.
wield = { THE($item) } { ON($item) } nyt käytössäsi.
    .seen = { $actor } ottaa jotakin käyttöön: { A($item) }.
wear-already = { THE($item) } { ON($item) } jo ylläsi.
wear-cannot = { THE($item) } { EI($item) } sovi puettavaksi.
wear = { THE($item) } { ON($item) } nyt ylläsi.
    .seen = { $actor } pukee jotakin ylleen: { A($item) }.
not-wearing = { THE($item) } { EI($item) } ole ylläsi.
take-off-hands-full = Kätesi ovat täynnä. Pudota jotakin, niin { THE($item) } mahtuu käteesi.

## Opening and locking

open = { THE($thing) } { $thing ->
    [neuter-plural] aukeavat
    *[other] aukeaa
}.
    .seen = { $actor } avaa, ja { THE($thing) } { ON($thing) } nyt auki.
    .cannot = { THE($thing) } { EI($thing) } ole avattavissa.
close = { THE($thing) } { $thing ->
    [neuter-plural] sulkeutuvat
    *[other] sulkeutuu
}.
    .seen = { $actor } sulkee, ja { THE($thing) } { ON($thing) } nyt kiinni.
    .cannot = { THE($thing) } { EI($thing) } ole suljettavissa.
lock = { THE($thing) } { ON($thing) } nyt lukossa.
    .seen = { $actor } kääntää avainta, ja { THE($thing) } { ON($thing) } nyt lukossa.
unlock = Lukko naksahtaa. { THE($thing) } { EI($thing) } ole enää lukossa.
    .seen = { $actor } kääntää avainta. { THE($thing) } { EI($thing) } ole enää lukossa.
door-closes = { THE($thing) } { $thing ->
    [neuter-plural] sulkeutuvat
    *[other] sulkeutuu
}.
door-opens = { THE($thing) } { $thing ->
    [neuter-plural] aukeavat
    *[other] aukeaa
}.
will-not-open = { THE($thing) } { EI($thing) } aukea.
open-already = { THE($thing) } { ON($thing) } jo auki.
unlock-first = { THE($thing) } { ON($thing) } lukossa. Kirjoita ensin: avaa lukosta { $thing }
is-locked = { THE($thing) } { ON($thing) } lukossa.
closed-already = { THE($thing) } { ON($thing) } jo kiinni.
has-no-lock = { THE($thing) } { EI($thing) } ole lukittavissa.
locked-already = { THE($thing) } { ON($thing) } jo lukossa.
not-locked = { THE($thing) } { EI($thing) } ole lukossa.
no-key = Sinulla ei ole avainta, jota { THE($thing) } vaatii.
light-again = Näet taas.
dark-now = Nyt on pimeää.
ask-open = Mitä avaat?
ask-close = Mitä suljet?
ask-lock = Mitä lukitset?
ask-unlock = Minkä lukon avaat?
key-does-not-fit = { THE($item) } { EI($item) } sovi.

## Moving

no-way = Sinne ei pääse.
stay-behind = { AND(THE($items)) } { $items ->
    [one] jää
    *[other] jäävät
} taaksesi.
way-unbuilt = Sinne ei ole vielä rakennettu mitään.
way-needs-power = Voimasi eivät riitä sinne menemiseen.
go-fails =
    .seen = { $actor } yrittää mennä { TOWARDS($way) }, muttei pääse.
goes = { $name } menee { TOWARDS($way) }.
arrives-from = { $name } saapuu { FROM($way) }.
arrives = { $name } saapuu.
vanishes = { $name } katoaa savupilveen.
appears = { $name } ilmestyy savupilvestä.
hider-vanishes = Pimeästä nurkasta leijuu savukiehkura.
ask-go = Minne?
ask-move = Mitä siirrät tai minne menet?
no-way-back = Täältä ei pääse suoraan takaisin.
there-already = Olet jo siellä.
not-walked-yet = Et ole vielä kulkenut minnekään.
climb-which-way = Täältä voi kiivetä kumpaankin suuntaan. Kirjoita ylös tai alas.
leave-which-way = Kirjoita, minne haluat mennä. Pelistä pääset kirjoittamalla lopeta.
needs-its-key = Se on lukossa, eikä sinulla ole avainta.
follow-behind = { $name } menee edellä, ja sinä seuraat.
follow-nobody = Et seuraa ketään, eikä kukaan seuraa sinua.
follow-only-players = Voit seurata vain toista pelaajaa.
follow-cannot = { $name } kulkee niin, ettet pysy perässä.
follow = { $target } kulkee nyt edellä, ja sinä seuraat. Lopeta kirjoittamalla: seuraa
    .seen = { $target } kulkee nyt edellä, ja { $actor } seuraa.
    .felt = { $actor } alkaa seurata sinua.

## Hiding and searching

not-while-hiding = Piilossa et voi tehdä niin. Tule esiin kirjoittamalla paljastu.
hide-watched = Et voi piiloutua, kun joku katsoo.
hide-no-place = Et löydä hyvää piiloa.
hide-no-better-place = Et löydä parempaa piiloa.
hide = Pujahdat piiloon.
    .seen = { $actor } pujahtaa piiloon.
hide-better = Piiloudut vähän paremmin.
hide-best = Olet niin hyvässä piilossa kuin voit olla.
hide-item-cannot = { THE($item) } { EI($item) } mene piiloon.
hide-item = { THE($item) } { ON($item) } nyt piilossa.
    .seen = { $actor } piilottaa jotakin: { A($item) }.
not-hiding = Et ole piilossa.
reveal = Astut esiin piilostasi.
    .seen = { $actor } astuu esiin piilostaan.
search-finds =
    .seen = { $actor } etsii ja löytää jotakin.
search = Etsit, mutta et löydä tällä kertaa mitään.
    .seen = { $actor } penkoo paikkoja.
find-item = Löytyi { A($item) }.
find-exit = Löydät salaisen reitin: { $way }.
find-person = Täällähän on { $target } piilossa!
    .seen = { $actor } etsii, ja { $target } löytyy piilosta!
    .felt = { $actor } etsii ja löytää sinut piilostasi!
search-thing = { THE($thing) } { ON($thing) } nyt tutkittu, eikä mitään löytynyt.
    .seen = { $actor } tutkii, mitä { THE($thing) } kätkee.
search-person = Toisten taskuja penkomalla ei saa ystäviä. Voisit kirjoittaa: katso { $thing }
nothing-beyond = { THE($thing) } { EI($thing) } kätke { $side ->
    [behind] taakseen
    *[under] alleen
} mitään.
missing-to-hide = Et näe täällä mitään piilotettavaa nimeltä ”{ $name }”.
hide-drop-first = Pudota se ensin ja piilota sitten.
hide-item-text = Kirjoita, mitä löytäjä näkee, kun { THE($item) } löytyy. Tyhjä rivi antaa tavallisen tekstin.

## Using things

crystal-not-held = { THE($item) } näyttää jotakin vain, kun se on kädessäsi.
use-no-effect = { THE($item) } { EI($item) } saa aikaan mitään näkyvää.
use-needs = Tarvitset jotakin muuta, ennen kuin { THE($item) } toimii.
use-wrong-place = { THE($item) } { EI($item) } toimi täällä.
use-needs-experience = { THE($item) } vaatii enemmän kokemusta kuin sinulla on.
use-needs-wielding = Kirjoita ensin: aseistaudu { $item }
game-not-here = Peliä ”{ $name }” ei voi pelata täällä.
game-starts =
    .seen = { $actor } alkaa pelata peliä { $title }.
heading-place = Sija
heading-name = Nimi
heading-points = Pisteet
no-high-score-at = Pelissä ”{ $game }” ei ole vielä ennätystä. Näet kaikki kirjoittamalla ennätykset.
no-high-score = Ennätystä ei ole vielä tehty. Se voisi olla sinun.
game-finished =
    .seen = { $actor } on pelannut pelin { $title }.
cast = Loihdit loitsun { $spell }.
    .seen = { $actor } loihtii loitsun { $spell }.
    .felt = { $actor } loihtii sinuun loitsun { $spell }.
book-teaches-nothing = Selailet sitä etkä tule hullua hurskaammaksi.
ask-eat = Mitä syöt?
ask-drink = Mitä juot?
ask-turn = Mitä käännät?
ask-light = Mitä sytytät?
ask-extinguish = Mitä sammutat?
take-it-first = { THE($item) } pitäisi ensin ottaa.
eat = { $part ->
    [some] Syöt vähän, ja { THE($item) } maistuu
    *[all] { THE($item) } katoaa suuhusi
}.
    .seen = { $actor } syö, ja { THE($item) } { $part ->
        [some] maistuu
        *[all] katoaa
    }.
drink = { $part ->
    [some] Juot vähän, ja { THE($item) } maistuu
    *[all] { THE($item) } katoaa kurkkuusi
}.
    .seen = { $actor } juo, ja { THE($item) } { $part ->
        [some] maistuu
        *[all] katoaa
    }.
always-shines = { THE($item) } loistaa koko ajan.
cannot-switch = { THE($thing) } { EI($thing) } mene sillä tavalla päälle eikä pois.
turn-on = { THE($item) } { ON($item) } nyt päällä.
    .seen = { $actor } kytkee, ja { THE($item) } { ON($item) } nyt päällä.
    .already = { THE($item) } { ON($item) } jo päällä.
turn-off = { THE($item) } { ON($item) } nyt pois päältä.
    .seen = { $actor } kytkee, ja { THE($item) } { ON($item) } nyt pois päältä.
    .already = { THE($item) } { ON($item) } jo pois päältä.
ask-use = Mitä käytät?
ask-remove = Mitä riisut?
does-not-unlock = { THE($item) } { EI($item) } sovi, joten { THE($thing) } pysyy lukossa.
use-on-no-effect = { THE($item) } ja { THE($thing) } eivät saa yhdessä aikaan mitään.
wielding-nothing = Sinulla ei ole mitään aseena. Nimeä jokin, niin otat sen käyttöön.
wearing-nothing = Ylläsi ei ole mitään erityistä. Nimeä jokin, niin puet sen.
nothing-to-wear = Sinulla ei ole mitään puettavaa.
missing-worn = Ylläsi ei ole mitään nimeltä ”{ $name }”.

## The crystal ball

crystal-murmur = Sanaton ääni mumisee korvasi juuressa.
crystal-call = Jokin tuntuu kutsuvan kaukaa.
crystal-hum = Ilma soi kuin märkä sormi lasin reunalla.
crystal-sigh = Kuulet huokauksen, vaikkei kukaan huokaa.
crystal-help = Nimeä huone, niin näet sen. Kirjoita sitten suunta, näky HUONE tai sano; kaikki muu lopettaa näyn.
crystal-clouds = Kristalli sumenee.
prompt-crystal = (kristalli)
crystal-no-way = Näky ei löydä sinne tietä.
crystal-speak = Sanasi vajoavat kristalliin.
crystal-dark = Kristallissa näkyy vain pimeyttä.
crystal-chill = Sinua puistattaa, kuin joku tarkkailisi.
crystal-hider = Aavistat, että joku piileskelee siellä.
crystal-deserted = Paikka on autio.
company-there = Siellä { $people ->
    [one] on
    *[other] ovat
} { AND($people) }.
crystal-figures = { $count ->
    [0] Et erota yhtään hahmoa
    [1] Erotat yhden hämärän hahmon
    [2] Erotat kaksi hämärää hahmoa
    [3] Erotat kolme hämärää hahmoa
    *[other] Erotat monta hämärää hahmoa
}.
crystal-hidden-thing = Aavistat, että sinne on kätketty jotakin.
crystal-things = Siellä lojuu tavaroita.
crystal-no-things = Siellä ei loju mitään.

## What happens by itself

noise-drip = Jossakin tippuu vettä.
noise-draught = Veto pyyhkäisee ohitsesi.
noise-door = Kaukana sulkeutuu ovi.
noise-ears = Korvasi soivat hetken.
noise-forgotten = Sinusta tuntuu, että olet unohtanut jotakin.
noise-shadow = Varjo häivähtää silmäkulmassasi.
midnight-bell = Kaukainen kello lyö kaksitoista. On keskiyö.
midnight-new-day = Yö kääntyy. Uusi päivä on alkanut.
feel-better = Olosi kohenee. Olet { $condition }.
ring-teleports = Sormus nykäisee kättäsi, ja maailma keikahtaa.
rank-rises = Arvosi nousee: olet nyt { $rank }.
    .seen = { $actor } nousee arvossa ja on nyt { $rank }.
rank-falls = Arvosi laskee: olet nyt { $rank }.
reset = Kaikki täällä palaa alkutilaansa.

## Fighting

punch-air = Huitaiset, ja { $target } tuntee vain ilmavirran.
    .seen = { $actor } huitaisee, ja { $target } tuntee vain ilmavirran.
    .felt = { $actor } huitaisee, ja tunnet vain ilmavirran.
punch-high = Lyöt liian korkealle, ja { $target } säästyy iskulta.
    .seen = { $actor } lyö liian korkealle, ja { $target } säästyy iskulta.
    .felt = { $actor } lyö liian korkealle, ja säästyt iskulta.
punch-stumble = Syöksyt ja kompuroit ohi, ja { $target } jää seisomaan.
    .seen = { $actor } syöksyy ja kompuroi ohi, ja { $target } jää seisomaan.
    .felt = { $actor } syöksyy ja kompuroi ohi, ja jäät seisomaan.
punch-blocked = Lyöt, ja { $target } torjuu.
    .seen = { $actor } lyö, ja { $target } torjuu.
    .felt = { $actor } lyö, ja torjut.
punch-parried = Isket, ja { $target } ohjaa iskun sivuun.
    .seen = { $actor } iskee, ja { $target } ohjaa iskun sivuun.
    .felt = { $actor } iskee, ja ohjaat iskun sivuun.
punch-graze = Lyöt, ja { $target } tuntee vain hipaisun.
    .seen = { $actor } lyö, ja { $target } tuntee vain hipaisun.
    .felt = { $actor } lyö, ja tunnet vain hipaisun.
punch-light = Näpäytät, ja { $target } tuskin huomaa sitä.
    .seen = { $actor } näpäyttää, ja { $target } tuskin huomaa sitä.
    .felt = { $actor } näpäyttää, ja tuskin huomaat sitä.
punch-jab = Isket nopeasti, ja { $target } saa osuman.
    .seen = { $actor } iskee nopeasti, ja { $target } saa osuman.
    .felt = { $actor } iskee nopeasti, ja saat osuman.
punch-ear = Läimäytät, ja { $target } saa korvilleen.
    .seen = { $actor } läimäyttää, ja { $target } saa korvilleen.
    .felt = { $actor } läimäyttää, ja saat korvillesi.
punch-ribs = Tömäytät, ja { $target } saa iskun kylkeensä.
    .seen = { $actor } tömäyttää, ja { $target } saa iskun kylkeensä.
    .felt = { $actor } tömäyttää, ja saat iskun kylkeesi.
punch-belly = Lyöt vatsaan, ja { $target } haukkoo henkeään.
    .seen = { $actor } lyö vatsaan, ja { $target } haukkoo henkeään.
    .felt = { $actor } lyö vatsaan, ja haukot henkeäsi.
punch-jaw = Lyöt, ja { $target } saa iskun suoraan leukaansa.
    .seen = { $actor } lyö, ja { $target } saa iskun suoraan leukaansa.
    .felt = { $actor } lyö, ja saat iskun suoraan leukaasi.
punch-ambush = Hyppäät piilostasi, ja { $target } saa iskun!
    .seen = { $actor } hyppää piilostaan, ja { $target } saa iskun!
    .felt = { $actor } hyppää piilostaan, ja saat iskun!
blow-misses = Isket ohi, ja { $target } säästyy.
    .seen = { $actor } iskee ohi, ja { $target } säästyy.
    .felt = { $actor } iskee ohi, ja säästyt.
peace = Maailmassa on rauha. Nyt ei tapella.
attack-self = Päätät sittenkin olla käymättä itsesi kimppuun.
attack-too-soon = Tarvitset hetken toipuaksesi edellisestä iskusta.
use-fails =
    .seen = { $actor } yrittää, mutta { THE($item) } { EI($item) } toimi.
punch-held-back = { $target } on jonkin näkymättömän suojassa.
    .seen = { $actor } yrittää lyödä, mutta { $target } on jonkin näkymättömän suojassa.
    .felt = { $actor } yrittää lyödä sinua, mutta jokin näkymätön estää.
ask-attack = Kenen kimppuun (tyhjä lopettaa)?
ask-attack-again = Kenen kimppuun (. toistaa, tyhjä lopettaa)?
attack-nobody = Nimeä ensin joku.
hit = { THE($weapon) } heilahtaa kädessäsi, ja { $target } saa osuman.
    .seen = { $actor } iskee aseenaan { A($weapon) }, ja { $target } saa osuman.
    .felt = { $actor } osuu sinuun, aseenaan { A($weapon) }!
miss = { $name } väistää iskusi.
hit-ambush = Hyppäät piilostasi, ja { $target } joutuu yllätetyksi!
    .seen = { $actor } hyppää piilostaan, ja { $target } joutuu yllätetyksi!
    .felt = { $actor } hyppää piilostaan, ja joudut yllätetyksi!
own-condition = Olet { $condition }.
slips = { THE($item) } lipeää käsistäsi.
    .seen = { $actor } horjahtaa, ja { THE($item) } lipeää hänen käsistään.
die = Kaikki pimenee. Olet kuollut.
    .seen = { $actor } kuolee, ja ruumis haihtuu pois.
wake-elsewhere = Heräät jossakin muualla. Kirjoita katso.
ask-punch = Ketä lyöt?
ask-spell = Mikä loitsu?
punch-thing = Vain ihmisten ja olentojen kanssa voi tapella. Kokeile: käytä { $name }
punch-with-weapon = Jos haluat taistella aseella, aseistaudu ensin ja käytä sitten asetta.
ask-spell-target = Keneen?
unknown-spell = Et osaa sellaista loitsua.

## Talking

speech-too-long = Se on liikaa yhteen hengenvetoon: raja on { $most } merkkiä.
say = Sanot: { $speech }
    .seen = { $actor } sanoo: { $speech }
hidden-speaker = Ääni tyhjästä
whisper = Kuiskaat niin, että { $target } kuulee: { $speech }
    .seen = { $actor } kuiskaa jotakin, ja { $target } kuuntelee.
    .overheard = Satut kuulemaan, mitä { $actor } kuiskaa ja { $target } kuuntelee: { $speech }
whisper-opening = { $name } kuiskaa sinulle:
hello = Hei
no-answer = { $name } ei osaa vastata siihen.
ask-say = Mitä sanot?
ask-whisper = Kenelle kuiskaat?
ask-emote = Mitä teet?
ask-ping = Ketä tökkäät?
talk-to-self = Sen tiedät jo.
whisper-to-which = Kuulija voisi olla { $one } tai { $other }. Pane nimi lainausmerkkeihin.
ask-whisper-words = Mitä kuiskaat?
deed-missing = Kerro, mitä teet, esimerkiksi: ele kumartaa syvään.
deed-too-long = Nimesi kanssa siinä on yli { $most } merkkiä. Pidempiin tekoihin käytä komentoa näyttele.
ping-only-players = Voit tökätä vain toista pelaajaa.
ping =
    .seen = { $actor } kokeilee, onko { $target } hereillä.
    .felt = { $actor } tökkää sinua nähdäkseen, oletko hereillä.
is-connected = { $name } on linjoilla.
dice-mark = { "[" }nopat]
dice = { $mark } { $name } heittää { $dice }: { $result }.
greeting = Hei, { $name }
dice-which = Anna nopat muodossa 2d6 tai d20+3: enintään { $dice } noppaa, joissa on 2–{ $sides } sivua.
away = Sinut on merkitty poissa olevaksi, kunnes taas kirjoitat jotakin.
    .seen = { $actor } poistuu koneelta.
ask-ask = Keneltä kysyt ja mitä?
talk-more = Jatka kirjoittamalla kysy { $name } ja aihe, tai sano ja omat sanasi.
ask-about = Kysyt { $topic }, ja { $target } kuuntelee.
    .seen = { $actor } kysyy { $topic }, ja { $target } kuuntelee.
talk-to-thing = { THE($thing) } { EI($thing) } vastaa.

## Points and endings

scored = Sait { $points } { $points ->
    [one] pisteen
    *[other] pistettä
}.
wake-at-entrance = Heräät sieltä, mistä aloitit.
won = Voitit.
lost = Hävisit.
moves-made = Olet tehnyt { $moves } { $moves ->
    [one] siirron
    *[other] siirtoa
}.
points-and-moves = Olet saanut { $points } { $points ->
    [one] pisteen
    *[other] pistettä
} { $moves } siirrolla.
points-of-another = { $name } on saanut { $points } { $points ->
    [one] pisteen
    *[other] pistettä
}.
command-restart = aloita alusta
command-undo = peru
command-hall = poistu pelistä
ways-on = Voit kirjoittaa { $restart }.
ways-on-undo = Voit kirjoittaa { $restart } tai { $undo }.
ways-on-leave = Voit kirjoittaa { $restart } tai { $leave }.
ways-on-undo-leave = Voit kirjoittaa { $restart }, { $undo } tai { $leave }.

## Coming and going

joined-game = { $name } on liittynyt peliin.
steps-in = { $name } astuu maailmaan.
welcome-back = Tervetuloa takaisin, { $name }. Pelasit viimeksi { $time }.
welcome = Tervetuloa, { $name }. Kirjoita apua aina, kun tarvitset sitä.
is-back =
    .seen = { $actor } on palannut.
carry-on = Tervetuloa takaisin, { $name }. Jatkat siitä, mihin jäit.
leaves-world-dropping = { $name } lähtee maailmasta, ja hänen tavaransa putoavat maahan.
leaves-world = { $name } lähtee maailmasta.
farewell = Näkemiin. Hahmosi odottaa täällä, kun palaat.
dark-ways-out = Hapuillen pääset: { $exits }
dark-no-way-out = Et löydä hapuillen tietä ulos. Voisit kokeilla: { $command }
connection-lost =
    .seen = { $actor } on menettänyt yhteytensä.
answer-first = Kysymys odottaa vastaustasi. Vastaa siihen ensin.

## Games and parties

game-stopped =
    .seen = { $actor } on lopettanut pelin { $title }.
how-to-play = Kirjoita muutamalla sanalla, mitä teet, esimerkiksi katso tai apua.
party-member-lost = { $name } on menettänyt yhteytensä. Jos hän ei palaa { $minutes } minuutissa, hänen tavaransa jäävät sinulle.
party-member-left-things = { $name } on lähtenyt pelistä. Hänen tavaransa ovat täällä: { $room }.
party-member-left = { $name } on lähtenyt pelistä.
undone = Perut siirron ”{ $line }”.

## When a script cannot run

script-resting = Sen skripti lepää, koska rakentajalla on kielto.
script-spent = Tämän paikan skripteillä on liikaa tehtävää yhtä aikaa.
script-too-much-pending = Olet pannut täällä alulle niin paljon, että tämän on odotettava. Yritä myöhemmin uudelleen.
script-no-more-things = Olet saanut kaiken, minkä tämä paikka voi antaa. Käytä jotakin loppuun tai pyydä rakentajaa kutsumaan tavarat takaisin.
script-play-full = Tähän peliin ei mahdu enempää, joten niin ei tapahtunut. Mitään ei ole menetetty, ja voit jatkaa muulla tavalla.
script-not-now = Et voi tehdä sitä nyt. Pääset täältä kirjoittamalla aulaan.
script-broken = Jokin täällä on rikki, joten sen skripti ei tehnyt mitään.
question-waiting = Kun olet vastannut tähän, tulee toinen kysymys.
prompt-answer-to = ({ $name } odottaa vastaustasi)
prompt-answer = (vastauksesi)
answer-with-number = Vastaa luvulla 1–{ $count }, tai jätä vastaamatta tyhjällä rivillä.

## Lines that are not understood

never-mind-try = Antaa olla. Kokeile ensi kerralla: { $example }
back-at-keyboard =
    .seen = { $actor } on palannut koneelle.
nothing-to-repeat = Vielä ei ole mitään toistettavaa.
left-undone = Jäi tekemättä: { $line }
line-too-long = Riville mahtuu { $most } komentoa. Jäi tekemättä: { $line }
command-use-on = käytä { $name } ja { $other }
command-give = anna { $name } { $other }
not-quite = Ei aivan noin. Kokeile: { $pattern }
no-need-to-save = Ei tarvitse: kaikki tallentuu sitä mukaa kuin teet.
question-for-company = Jos haluat kysyä täällä olevilta, kirjoita: sano { $line }
question-for-game = Peli ei osaa vastata tuohon. Kirjoita, mitä teet.
unknown-word-in-game = Peli ei tunne täällä sanaa ”{ $word }”.
unknown-word = Peli ei tunne sanaa ”{ $word }”.
not-understood = Peli ei ymmärtänyt tuota. Muutama sana toimii parhaiten.
could-try = Voisit kokeilla: { $commands }
route-to-thing = Näit sen muualla ({ $room }). Sinne pääset aloittamalla näin: { $command }
route-to-room = { $room } on muualla. Sinne pääset aloittamalla näin: { $command }
word-for-building = ”{ $word }” on rakentamisen sana, etkä rakenna täällä mitään. Aloita rakentaminen komennolla @workshop, tai kirjoita silti @{ $word }.
show-what = Kerro mitä ja kenelle, esimerkiksi: näytä lamppu Ainolle
show = { $target } saa nähdä, millainen { THE($item) } { ON($item) }.
    .seen = { $actor } näyttää ja { $target } katsoo, millainen { THE($item) } { ON($item) }.
    .felt = { $actor } näyttää sinulle, millainen { THE($item) } { ON($item) }.
    .self = { $actor } ihailee, millainen { THE($item) } { ON($item) }.
    .monster = { $target } katsoo, millainen { THE($item) } { ON($item) }, eikä sano siihen mitään.
listens = { $name } kuuntelee eikä sano mitään.
own-name = Olet { $name }.

## Inside a play

step-look = näet, missä olet, tai katsot tarkemmin
    .typed = katso, katso ASIAA
step-go = kuljet siihen suuntaan
    .typed = pohjoiseen, etelään, ylös ...
step-get = poimit ja pudotat; tavarat kertoo, mitä sinulla on
    .typed = ota ASIA, pudota ASIA
step-open = kokeilet sitä; muutkin tavalliset verbit voivat toimia
    .typed = avaa ASIA, käytä ASIAA
step-talk = puhut jollekulle; kysy NIMELTÄ jostakin
    .typed = puhu NIMELLE
step-hint = saat ideoita, mitä täällä voi kokeilla
    .typed = vihje
step-map = piirtää näkemäsi huoneet
    .typed = kartta
step-score = näet, miten sinulla menee
    .typed = pisteet
step-undo = perut siirron tai aloitat uudelleen
    .typed = peru, aloita alusta
step-hall = lähdet pelistä; edistymisesi säilyy
    .typed = poistu pelistä
moves-are-saved = Jokainen siirto tallentuu heti.
game-over = Peli on päättynyt.
not-in-this-game = Se ei ole tämän pelin komento.
not-in-a-play = Se ei toimi pelin sisällä. Pääset pois kirjoittamalla: poistu pelistä
undo-not-allowed = Tässä pelissä ei voi perua. Uuden pelin saat kirjoittamalla: aloita alusta
undo-in-party = Ryhmässä siirtoa ei voi perua, sillä muutkin ovat tehneet siirtoja.
undo-nothing = Peruttavia siirtoja ei ole.
restart-by-leader = Vain { $name } voi aloittaa ryhmän pelin alusta, ennen kuin se on päättynyt.
command-yes = kyllä
command-no = ei
restart-warning = Aloitetaanko alusta, jolloin edistymisesi katoaa? { $yes } vai { $no }
ask-restart = Alusta (kyllä vai ei)?

## Help

step-use = kokeilet sitä
    .typed = käytä ASIAA
step-say = puhut huoneessa; ketkä luettelee pelaajat
    .typed = sano SANAT
step-workshop = saat oman huoneen ja alat rakentaa, englanniksi
    .typed = @workshop
step-quit = lopetat pelaamisen
    .typed = lopeta
command-socials = eleet
help-gesture = Se on ele, jonka voi tehdä yksin tai jollekulle täällä olevalle. Kaikki eleet: { $command }
help-none = Siitä ei ole ohjetta. { $suggestion }
help-heading = Kirjoita, mitä haluat tehdä:
help-topics = Lisää saat kirjoittamalla apua ja komennon tai aiheen: { $topics }.
help-see-example = Esimerkin saat kirjoittamalla apua ja komennon.
help-also = Myös: { $spellings }
help-example = Esimerkki: { $example }
unknown-word-near = Peli ei tunne sanaa ”{ $word }”. Tarkoititko { $nearest }?
unknown-word-help = Peli ei tunne sanaa ”{ $word }”. Kirjoita apua, niin näet, mitä voit tehdä.

## Hints

command-get = ota { $name }
command-look = katso { $name }
command-open = avaa { $name }
command-unlock = avaa lukosta { $name }
command-talk = tervehdi { $name }
command-hint = vihje
command-turn-on = sytytä { $name }
command-eat = syö { $name }
command-drink = juo { $name }
command-wear = pue { $name }
command-wield = aseistaudu { $name }
command-use = käytä { $name }
command-look-at = katso { $name }
could-name = { $names ->
    [0] Ideoita saat kirjoittamalla { $command }
    *[other] Täällä on: { $names }. Ideoita saat kirjoittamalla { $command }
}
hint-dark = On liian pimeää. Etsi valo tai sytytä se. Takaisin pääset kirjoittamalla: palaa
command-search = pengo { $name }
command-go = mene { $way }
command-look-around = katso
command-map = kartta
hint-advice = Katso tarkkaan kaikkea, mitä kuvaillaan, ja kokeile siihen tavaroitasi.
hint-ideas = Täällä voisit kokeilla: { $commands }
some-ideas = Täällä voisit kokeilla: { $commands }. Lisää ideoita saat kirjoittamalla { $command }
about-game = Tämä on sanoista tehty peli. Luet, missä olet, ja kirjoitat, mitä teet.
about-builder = Sen on rakentanut { $author }.
command-help = apua
about-help = Peliohjeet: { $command }

## Everyday verbs. Each has a reply for when it is typed .alone, for a .thing and for a .person

verb-smell =
    .alone = Et haista mitään erikoista.
    .thing = { THE($thing) } { EI($thing) } haise millekään uudelle.
    .person = { $thing } pitäisi nuuhkimista epäkohteliaana.
verb-listen =
    .alone = Et kuule mitään erikoista.
    .thing = { THE($thing) } { EI($thing) } päästä ääntäkään.
verb-touch =
    .alone = Tunnustelet ympärillesi etkä löydä mitään yllättävää.
    .thing = { THE($thing) } { EI($thing) } tunnu mitenkään yllättävältä.
verb-taste =
    .thing = { THE($thing) } jää sittenkin maistamatta.
verb-push =
    .thing = Työnnät, mutta { THE($thing) } { EI($thing) } tee mitään.
verb-pull =
    .thing = Vedät, mutta { THE($thing) } { EI($thing) } tee mitään.
verb-turn =
    .thing = { THE($thing) } { EI($thing) } kääntämällä kummene.
verb-move =
    .thing = { THE($thing) } { EI($thing) } siirtämällä kummene.
    .person = { $thing } pysyy paikallaan.
verb-lift =
    .thing = { THE($thing) } { EI($thing) } nostamalla kummene.
verb-knock =
    .alone = Koputat, eikä kukaan vastaa.
    .thing = { THE($thing) } kopahtaa, eikä kukaan vastaa.
verb-climb =
    .alone = Täällä ei ole mitään, mihin kiivetä.
    .thing = { THE($thing) } { EI($thing) } veisi kiipeäjää minnekään.
verb-sit =
    .thing = Istut hetken, vierelläsi { THE($thing) }, ja nouset taas.
verb-lie =
    .alone = Käyt hetkeksi makuulle ja nouset taas.
    .thing = Lepäät hetken, vierelläsi { THE($thing) }, ja nouset taas.
verb-sleep =
    .alone = Suljet hetkeksi silmäsi, mutta sinua ei nukuta.
    .thing = Sinua ei nukuta.
    .person = Sinua ei nukuta.
verb-wake =
    .alone = Olet täysin hereillä.
    .thing = { THE($thing) } { EI($thing) } herää.
    .person = Yrität herättää, mutta { $thing } ei siitä muutu.
verb-jump =
    .thing = { THE($thing) } { EI($thing) } hyppimällä kummene.
verb-throw =
    .thing = { THE($thing) } { EI($thing) } heittämällä kummene.
verb-break =
    .thing = { THE($thing) } { EI($thing) } väkivallasta parane.
verb-burn =
    .thing = { THE($thing) } { EI($thing) } polttamalla parane.
verb-cut =
    .thing = { THE($thing) } { EI($thing) } leikkaamalla parane.
verb-tie =
    .thing = { THE($thing) } { EI($thing) } sitomalla parane.
verb-untie =
    .thing = { THE($thing) } { EI($thing) } kaipaa irrottamista.
    .person = { $thing } ei ole sidottuna.
verb-wave =
    .thing = { THE($thing) } heiluu, eikä mitään tapahdu.
verb-pet =
    .thing = { THE($thing) } saa sinulta taputuksen.
    .person = { $thing } saa sinulta ystävällisen taputuksen.
verb-kiss =
    .thing = { THE($thing) } jää sittenkin ilman suukkoa.
    .person = { $thing } jää sittenkin ilman suukkoa.
verb-write =
    .alone = Sinulla ei ole mitään kirjoitettavaa.
    .thing = { THE($thing) } saa jäädä ennalleen.
verb-buy =
    .alone = Täällä ei käydä kauppaa.
    .thing = { THE($thing) } { EI($thing) } ole kaupan.
    .person = { $thing } ei käy kauppaa.
verb-rub =
    .thing = Hankaat, mutta { THE($thing) } { EI($thing) } siitä muutu.
verb-fix =
    .thing = { THE($thing) } { EI($thing) } korjaannu noin vain.
    .person = { $thing } ei kaipaa korjaamista.
verb-fill =
    .thing = { THE($thing) } { EI($thing) } sovi siihen täällä.
verb-blow =
    .thing = Puhallat, mutta { THE($thing) } { EI($thing) } tee mitään.
verb-ring =
    .thing = { THE($thing) } { EI($thing) } soi.
verb-dig =
    .alone = Täällä ei tarvitse kaivaa.
    .thing = { THE($thing) } { EI($thing) } kaivamalla kummene.
verb-swim =
    .alone = Tämä ei ole uimapaikka.
    .thing = Tämä ei ole uimapaikka.
    .person = Tämä ei ole uimapaikka.
verb-think =
    .alone = Mieleesi ei tule mitään. Sysäyksen saat kirjoittamalla vihje.
    .thing = { THE($thing) } { EI($thing) } tuo mieleesi mitään.
    .person = { $thing } ei tuo mieleesi mitään.
verb-yell =
    .alone = Huudat, eikä kukaan vastaa.
    .thing = Huudat, eikä kukaan vastaa.
    .person = { $thing } kuulee huutosi.
verb-eat =
    .thing = { THE($thing) } { EI($thing) } kelpaa syötäväksi.
verb-drink =
    .thing = { THE($thing) } { EI($thing) } kelpaa juotavaksi.
would-mind = { $thing } ei pitäisi siitä.
name-something = Nimeä myös jokin asia: { $word } mitä?
would-not-help = Siitä ei olisi apua.

## Gestures. Each has its .word, and wordings for when it is made .alone and is then .seen-alone

gesture-agree = Olet samaa mieltä, ja { $target } huomaa sen.
    .seen = { $actor } on samaa mieltä, ja { $target } huomaa sen.
    .felt = { $actor } on kanssasi samaa mieltä.
    .alone = Olet samaa mieltä.
    .seen-alone = { $actor } on samaa mieltä.
    .word = myönny
gesture-apologise = Pyydät anteeksi, ja { $target } kuuntelee.
    .seen = { $actor } pyytää anteeksi, ja { $target } kuuntelee.
    .felt = { $actor } pyytää sinulta anteeksi.
    .alone = Pyydät anteeksi.
    .seen-alone = { $actor } pyytää anteeksi.
    .word = pahoittele
gesture-applaud = Annat aplodit, ja { $target } saa ne.
    .seen = { $actor } antaa aplodit, ja { $target } saa ne.
    .felt = { $actor } antaa sinulle aplodit.
    .alone = Annat aplodit.
    .seen-alone = { $actor } antaa aplodit.
    .word = aplodeeraa
gesture-beam = Säteilet, ja { $target } huomaa sen.
    .seen = { $actor } säteilee, ja { $target } huomaa sen.
    .felt = { $actor } katsoo sinua säteillen.
    .alone = Säteilet.
    .seen-alone = { $actor } säteilee.
    .word = säteile
gesture-beckon = Viitot, ja { $target } huomaa sen.
    .seen = { $actor } viittoo, ja { $target } huomaa sen.
    .felt = { $actor } viittoo sinulle.
    .alone = Viitot.
    .seen-alone = { $actor } viittoo.
    .word = viito
gesture-blink = Räpytät silmiäsi, ja { $target } huomaa sen.
    .seen = { $actor } räpyttää silmiään, ja { $target } huomaa sen.
    .felt = { $actor } räpyttää sinulle silmiään.
    .alone = Räpytät silmiäsi.
    .seen-alone = { $actor } räpyttää silmiään.
    .word = räpytä
gesture-blush = Punastut, ja { $target } on siihen syynä.
    .seen = { $actor } punastuu, ja { $target } on siihen syynä.
    .felt = { $actor } punastuu katsoessaan sinua.
    .alone = Punastut.
    .seen-alone = { $actor } punastuu.
    .word = punastu
gesture-bow = Kumarrat, ja { $target } saa kumarruksen.
    .seen = { $actor } kumartaa, ja { $target } saa kumarruksen.
    .felt = { $actor } kumartaa sinulle.
    .alone = Kumarrat.
    .seen-alone = { $actor } kumartaa.
    .word = kumarra
gesture-cheer = Hurraat, ja { $target } saa suosion.
    .seen = { $actor } hurraa, ja { $target } saa suosion.
    .felt = { $actor } hurraa sinulle.
    .alone = Hurraat.
    .seen-alone = { $actor } hurraa.
    .word = hurraa
gesture-chuckle = Hykertelet, ja { $target } on siihen syynä.
    .seen = { $actor } hykertelee, ja { $target } on siihen syynä.
    .felt = { $actor } hykertelee sinulle.
    .alone = Hykertelet.
    .seen-alone = { $actor } hykertelee.
    .word = hykertele
gesture-clap = Taputat käsiäsi, ja { $target } saa suosion.
    .seen = { $actor } taputtaa käsiään, ja { $target } saa suosion.
    .felt = { $actor } taputtaa sinulle.
    .alone = Taputat käsiäsi.
    .seen-alone = { $actor } taputtaa käsiään.
    .word = taputtele
gesture-comfort = Puhut lohduttavasti, ja { $target } saa lohtua.
    .seen = { $actor } puhuu lohduttavasti, ja { $target } saa lohtua.
    .felt = { $actor } lohduttaa sinua.
    .alone = Puhut lohduttavasti.
    .seen-alone = { $actor } puhuu lohduttavasti.
    .word = lohduta
gesture-cough = Yskäiset, ja { $target } huomaa sen.
    .seen = { $actor } yskäisee, ja { $target } huomaa sen.
    .felt = { $actor } yskäisee sinulle.
    .alone = Yskäiset.
    .seen-alone = { $actor } yskäisee.
    .word = yski
gesture-cry = Itket, ja { $target } tarjoaa olkapäänsä.
    .seen = { $actor } itkee, ja { $target } tarjoaa olkapäänsä.
    .felt = { $actor } itkee olkapäätäsi vasten.
    .alone = Itket.
    .seen-alone = { $actor } itkee.
    .word = itke
gesture-curtsy = Niiaat, ja { $target } saa niiauksen.
    .seen = { $actor } niiaa, ja { $target } saa niiauksen.
    .felt = { $actor } niiaa sinulle.
    .alone = Niiaat.
    .seen-alone = { $actor } niiaa.
    .word = niiaa
gesture-dance = Tanssit, ja { $target } on parina.
    .seen = { $actor } tanssii, ja { $target } on parina.
    .felt = { $actor } tanssii kanssasi.
    .alone = Tanssit.
    .seen-alone = { $actor } tanssii.
    .word = tanssi
gesture-frown = Kurtistat kulmiasi, ja { $target } on siihen syynä.
    .seen = { $actor } kurtistaa kulmiaan, ja { $target } on siihen syynä.
    .felt = { $actor } kurtistaa sinulle kulmiaan.
    .alone = Kurtistat kulmiasi.
    .seen-alone = { $actor } kurtistaa kulmiaan.
    .word = kurtista
gesture-gasp = Haukot henkeäsi, ja { $target } on siihen syynä.
    .seen = { $actor } haukkoo henkeään, ja { $target } on siihen syynä.
    .felt = { $actor } haukkoo henkeään nähdessään sinut.
    .alone = Haukot henkeäsi.
    .seen-alone = { $actor } haukkoo henkeään.
    .word = hauko
gesture-giggle = Kikatat, ja { $target } on siihen syynä.
    .seen = { $actor } kikattaa, ja { $target } on siihen syynä.
    .felt = { $actor } kikattaa sinulle.
    .alone = Kikatat.
    .seen-alone = { $actor } kikattaa.
    .word = kikata
gesture-glare = Mulkoilet, ja { $target } on kohteena.
    .seen = { $actor } mulkoilee, ja { $target } on kohteena.
    .felt = { $actor } mulkoilee sinua.
    .alone = Mulkoilet.
    .seen-alone = { $actor } mulkoilee.
    .word = mulkoile
gesture-grin = Virnistät, ja { $target } huomaa sen.
    .seen = { $actor } virnistää, ja { $target } huomaa sen.
    .felt = { $actor } virnistää sinulle.
    .alone = Virnistät.
    .seen-alone = { $actor } virnistää.
    .word = virnistä
gesture-groan = Voihkaiset, ja { $target } on siihen syynä.
    .seen = { $actor } voihkaisee, ja { $target } on siihen syynä.
    .felt = { $actor } voihkaisee sinulle.
    .alone = Voihkaiset.
    .seen-alone = { $actor } voihkaisee.
    .word = voihkaise
gesture-hug = Levität kätesi halaukseen, ja { $target } saa sen.
    .seen = { $actor } levittää kätensä halaukseen, ja { $target } saa sen.
    .felt = { $actor } halaa sinua.
    .alone = Levität kätesi halaukseen.
    .seen-alone = { $actor } levittää kätensä halaukseen.
    .word = halaa
gesture-hum = Hyräilet, ja { $target } kuuntelee.
    .seen = { $actor } hyräilee, ja { $target } kuuntelee.
    .felt = { $actor } hyräilee sinulle.
    .alone = Hyräilet.
    .seen-alone = { $actor } hyräilee.
    .word = hyräile
gesture-jump = Hypit paikallasi, ja { $target } seisoo vieressä.
    .seen = { $actor } hyppii paikallaan, ja { $target } seisoo vieressä.
    .felt = { $actor } hyppii vieressäsi.
    .alone = Hypit paikallasi.
    .seen-alone = { $actor } hyppii paikallaan.
    .word = hyppää
gesture-laugh = Naurat, ja { $target } on mukana.
    .seen = { $actor } nauraa, ja { $target } on mukana.
    .felt = { $actor } nauraa kanssasi.
    .alone = Naurat.
    .seen-alone = { $actor } nauraa.
    .word = naura
gesture-listen = Kuuntelet tarkkaan, ja { $target } saa puhua.
    .seen = { $actor } kuuntelee tarkkaan, ja { $target } saa puhua.
    .felt = { $actor } kuuntelee sinua.
    .alone = Kuuntelet tarkkaan.
    .seen-alone = { $actor } kuuntelee tarkkaan.
    .word = kuuntele
gesture-nod = Nyökkäät, ja { $target } huomaa sen.
    .seen = { $actor } nyökkää, ja { $target } huomaa sen.
    .felt = { $actor } nyökkää sinulle.
    .alone = Nyökkäät.
    .seen-alone = { $actor } nyökkää.
    .word = nyökkää
gesture-nudge = Tönäiset kyynärpäälläsi, ja { $target } tuntee sen.
    .seen = { $actor } tönäisee kyynärpäällään, ja { $target } tuntee sen.
    .felt = { $actor } tönäisee sinua.
    .alone = Tönäiset kyynärpäälläsi.
    .seen-alone = { $actor } tönäisee kyynärpäällään.
    .word = tönäise
gesture-point = Osoitat sormellasi, ja { $target } on kohteena.
    .seen = { $actor } osoittaa sormellaan, ja { $target } on kohteena.
    .felt = { $actor } osoittaa sinua.
    .alone = Osoitat sormellasi.
    .seen-alone = { $actor } osoittaa sormellaan.
    .word = osoita
gesture-ponder = Pohdit, ja { $target } on siihen syynä.
    .seen = { $actor } pohtii, ja { $target } on siihen syynä.
    .felt = { $actor } pohtii sanojasi.
    .alone = Pohdit.
    .seen-alone = { $actor } pohtii.
    .word = pohdi
gesture-salute = Teet kunniaa, ja { $target } saa tervehdyksen.
    .seen = { $actor } tekee kunniaa, ja { $target } saa tervehdyksen.
    .felt = { $actor } tekee sinulle kunniaa.
    .alone = Teet kunniaa.
    .seen-alone = { $actor } tekee kunniaa.
    .word = kunnioita
gesture-shiver = Väriset, ja { $target } on siihen syynä.
    .seen = { $actor } värisee, ja { $target } on siihen syynä.
    .felt = { $actor } värisee nähdessään sinut.
    .alone = Väriset.
    .seen-alone = { $actor } värisee.
    .word = värise
gesture-shrug = Kohautat olkiasi, ja { $target } huomaa sen.
    .seen = { $actor } kohauttaa olkiaan, ja { $target } huomaa sen.
    .felt = { $actor } kohauttaa sinulle olkiaan.
    .alone = Kohautat olkiasi.
    .seen-alone = { $actor } kohauttaa olkiaan.
    .word = kohauta
gesture-sigh = Huokaat, ja { $target } on siihen syynä.
    .seen = { $actor } huokaa, ja { $target } on siihen syynä.
    .felt = { $actor } huokaa sinulle.
    .alone = Huokaat.
    .seen-alone = { $actor } huokaa.
    .word = huokaa
gesture-sing = Laulat muutaman tahdin, ja { $target } kuuntelee.
    .seen = { $actor } laulaa muutaman tahdin, ja { $target } kuuntelee.
    .felt = { $actor } laulaa sinulle.
    .alone = Laulat muutaman tahdin.
    .seen-alone = { $actor } laulaa muutaman tahdin.
    .word = laula
gesture-sit = Istahdat hetkeksi, ja { $target } on vieressä.
    .seen = { $actor } istahtaa hetkeksi, ja { $target } on vieressä.
    .felt = { $actor } istahtaa viereesi.
    .alone = Istahdat hetkeksi.
    .seen-alone = { $actor } istahtaa hetkeksi.
    .word = istu
gesture-smile = Hymyilet, ja { $target } saa hymyn.
    .seen = { $actor } hymyilee, ja { $target } saa hymyn.
    .felt = { $actor } hymyilee sinulle.
    .alone = Hymyilet.
    .seen-alone = { $actor } hymyilee.
    .word = hymyile
gesture-stand = Seisot suorana, ja { $target } on vieressä.
    .seen = { $actor } seisoo suorana, ja { $target } on vieressä.
    .felt = { $actor } seisoo vieressäsi.
    .alone = Seisot suorana.
    .seen-alone = { $actor } seisoo suorana.
    .word = seiso
gesture-thank = Kiität, ja { $target } saa kiitokset.
    .seen = { $actor } kiittää, ja { $target } saa kiitokset.
    .felt = { $actor } kiittää sinua.
    .alone = Kiität.
    .seen-alone = { $actor } kiittää.
    .word = kiitä
gesture-wave = Vilkutat, ja { $target } huomaa sen.
    .seen = { $actor } vilkuttaa, ja { $target } huomaa sen.
    .felt = { $actor } vilkuttaa sinulle.
    .alone = Vilkutat.
    .seen-alone = { $actor } vilkuttaa.
    .word = vilkuta
gesture-whistle = Vihellät, ja { $target } kuuntelee.
    .seen = { $actor } viheltää, ja { $target } kuuntelee.
    .felt = { $actor } viheltää sinulle.
    .alone = Vihellät.
    .seen-alone = { $actor } viheltää.
    .word = vihellä
gesture-wink = Isket silmää, ja { $target } huomaa sen.
    .seen = { $actor } iskee silmää, ja { $target } huomaa sen.
    .felt = { $actor } iskee sinulle silmää.
    .alone = Isket silmää.
    .seen-alone = { $actor } iskee silmää.
    .word = vinkkaa
gesture-yawn = Haukottelet, ja { $target } huomaa sen.
    .seen = { $actor } haukottelee, ja { $target } huomaa sen.
    .felt = { $actor } haukottelee sinulle.
    .alone = Haukottelet.
    .seen-alone = { $actor } haukottelee.
    .word = haukottele
gestures = Kirjoita jokin näistä, yksin tai nimen kanssa: { $words }.

## Help for the commands of play

help-for-topic-exploring = Katsele ympärillesi, kulje paikasta toiseen ja etsi kätkettyä.
    .usage = tutkiminen
help-for-look = Katsot ympärillesi tai tarkemmin henkilöä, esinettä, reittiä tai yksityiskohtaa.
    .usage = katso (ASIAA tai SUUNTAAN)
    .example = katso takkaa
help-for-brief = Jättää huoneiden kuvaukset pois tai tuo ne takaisin.
    .usage = lyhyesti
    .example = lyhyesti
help-for-exits = Kertoo, minne täältä pääsee.
    .usage = suunnat
    .example = suunnat
help-for-map = Piirtää lähihuoneet, joissa olet käynyt.
    .usage = kartta
    .example = kartta
help-for-wait = Annat hetken kulua.
    .usage = odota
    .example = odota
help-for-go = Kuljet suunnan, reitin nimen tai viereisen huoneen mukaan.
    .usage = mene SUUNTAAN tai HUONEESEEN
    .example = mene pohjoiseen
help-for-north = Kuljet pohjoiseen.
    .usage = pohjoiseen
    .example = pohjoiseen
help-for-south = Kuljet etelään.
    .usage = etelään
    .example = etelään
help-for-east = Kuljet itään.
    .usage = itään
    .example = itään
help-for-west = Kuljet länteen.
    .usage = länteen
    .example = länteen
help-for-up = Kuljet ylös.
    .usage = ylös
    .example = ylös
help-for-down = Kuljet alas.
    .usage = alas
    .example = alas
help-for-enter = Menet sisään tai viereiseen paikkaan.
    .usage = astu (PAIKKAAN)
    .example = astu vajaan
help-for-back = Palaat huoneeseen, josta tulit.
    .usage = palaa
    .example = palaa
help-for-climb = Kiipeät ainoaa reittiä ylös tai alas.
    .usage = kiipeä (ASIAA)
    .example = kiipeä portaita
help-for-ascend = Menet ylös.
    .usage = nouse
    .example = nouse
help-for-descend = Menet alas.
    .usage = laskeudu
    .example = laskeudu
help-for-move = Yrität siirtää jotakin.
    .usage = siirrä ASIAA
    .example = siirrä mattoa
help-for-exit = Menet ulos.
    .usage = poistu
    .example = poistu
help-for-follow = Kuljet täällä olevan pelaajan perässä. Ilman nimeä et seuraa eikä sinua seurata.
    .usage = seuraa (PELAAJA)
    .example = seuraa Aino
help-for-hide = Piiloudut, kun kukaan ei katso, tai piilotat jotakin maassa olevaa.
    .usage = piilota (ESINEET)
    .example = piilota avain
help-for-reveal = Tulet esiin piilosta.
    .usage = paljastu
    .example = paljastu
help-for-search = Etsit kätkettyjä esineitä, reittejä ja ihmisiä, mikä vaatii usein monta yritystä. Asian kanssa katsot sen sisään, päälle ja alle.
    .usage = pengo (ASIAA)
    .example = pengo pöytää
help-for-hint = Antaa ideoita, mitä täällä voi kokeilla.
    .usage = vihje
    .example = vihje
help-for-about = Kertoo, mikä tämä paikka tai peli on ja kuka sen teki.
    .usage = tietoja
    .example = tietoja
help-for-topic-things = Voit kantaa kuutta esinettä. Luettelo, kuten ”lamppu ja avain” tai ”kaikki paitsi lamppu”, nimeää monta. Myös arkiset verbit, kuten työnnä, haista ja koputa, kannattaa kokeilla.
    .usage = esineet
help-for-get = Poimit jotakin tai otat sen säiliöstä.
    .usage = ota ESINEET (SÄILIÖSTÄ)
    .example = ota lamppu
help-for-drop = Lasket maahan esineen tai osan kasasta, kuten ”pudota 3 kolikkoa”.
    .usage = pudota ESINEET
    .example = pudota lamppu
help-for-put = Laitat jotakin säiliön sisään tai päälle.
    .usage = laita ESINEET SÄILIÖÖN
    .example = laita avain arkkuun
help-for-give = Annat jotakin toiselle pelaajalle tai hahmolle.
    .usage = anna ESINEET HENKILÖLLE
    .example = anna lamppu Ainolle
help-for-inventory = Kertoo, mitä sinulla tai jollakulla täällä olevalla on.
    .usage = tavarat (HENKILÖ)
    .example = tavarat
help-for-use = Käytät jotakin, mikä on sinulla tai täällä. Toiseen asiaan käytettynä se avaa lukon, antaa tai laittaa. Ase kysyy, kenen kimppuun käyt.
    .usage = käytä ESINETTÄ (ASIAAN)
    .example = käytä miekkaa
help-for-wield = Otat aseen tai sormuksen käyttöön. Ilman nimeä panet sen pois.
    .usage = aseistaudu (ESINE)
    .example = aseistaudu miekalla
help-for-wear = Puet vaatteen, haarniskan tai valeasun. Ilman nimeä riisut haarniskan tai valeasun.
    .usage = pue (ESINE)
    .example = pue viitta
help-for-remove = Riisut jotakin tai panet aseesi pois.
    .usage = riisu ESINE
    .example = riisu viitta
help-for-scores = Näyttää pikkupelien ja tämän alueen parhaat tulokset.
    .usage = ennätykset (PELI)
    .example = ennätykset
help-for-open = Avaat säiliön tai oven. Lukon avaat kirjoittamalla avaa lukosta ja asian nimen.
    .usage = avaa ASIA
    .example = avaa arkku
help-for-close = Suljet säiliön tai oven.
    .usage = sulje ASIA
    .example = sulje ovi
help-for-lock = Lukitset jotakin, minkä avain sinulla on.
    .usage = lukitse ASIA
    .example = lukitse ovi
help-for-unlock = Avaat lukon, jonka avain sinulla on.
    .usage = avaa lukosta ASIA
    .example = avaa lukosta arkku
help-for-eat = Syöt jotakin, jolloin se kuluu.
    .usage = syö RUOKA
    .example = syö keksi
help-for-drink = Juot jotakin, jolloin se kuluu.
    .usage = juo JUOMA
    .example = juo maito
help-for-turn = Käännät jotakin tai kytket sen päälle tai pois.
    .usage = käännä ASIAA
    .example = käännä pyörää
help-for-light = Sytytät lampun tai kynttilän.
    .usage = sytytä ASIA
    .example = sytytä kynttilä
help-for-extinguish = Sammutat lampun tai kynttilän.
    .usage = sammuta ASIA
    .example = sammuta kynttilä
help-for-topic-talking = Puhu huoneessa, koko maailmalle tai poissa oleville.
    .usage = puhuminen
help-for-say = Puhut kaikille huoneessa oleville. Lainausmerkillä alkava rivi tekee saman.
    .usage = sano SANAT
    .example = sano Hyvää iltaa!
help-for-whisper = Puhut yhdelle täällä olevalle. Muut saattavat kuulla.
    .usage = kuiskaa HENKILÖLLE SANAT
    .example = kuiskaa Ainolle Avain on maton alla.
help-for-atmosphere = Näyttää huoneelle lyhyen teon nimesi perässä. Kaksoispisteellä alkava rivi tekee saman.
    .usage = ele TEKO
    .example = ele kumartaa syvään.
help-for-emote = Kuten ele, mutta pituus on vapaa.
    .usage = näyttele TEKO
    .example = näyttele kumartaa syvään.
help-for-ping = Kertoo, onko täällä oleva pelaaja yhä linjoilla.
    .usage = tökkää PELAAJA
    .example = tökkää Aino
help-for-roll = Heität noppia kaikkien nähden: enintään 100 noppaa, joissa on enintään 1000 sivua.
    .usage = nopat (NOPAT)
    .example = nopat 2d6+1
help-for-afk = Kertoo, että olet poissa koneelta, kunnes taas kirjoitat.
    .usage = poissa (VIESTI)
    .example = poissa Keitän teetä.
help-for-socials = Luettelee eleet, kuten hymyile, vilkuta ja halaa. Jokainen toimii yksin tai täällä olevan nimen kanssa.
    .usage = eleet
    .example = eleet
help-for-ask = Puhuttelet hahmoa nimeltä.
    .usage = kysy HAHMOLTA (AIHEESTA)
    .example = kysy Sydänlanka avaimesta
help-for-tell = Puhut yksityisesti pelaajalle, missä hän onkin.
    .usage = viesti PELAAJA SANAT
    .example = viesti Aino Tavataan pihalla.
help-for-reply = Vastaat pelaajalle, joka viimeksi lähetti sinulle viestin.
    .usage = vastaa SANAT
    .example = vastaa Tulossa ollaan.
help-for-chat = Puhut kanavalla, jolla kaikki aloittavat.
    .usage = kuuluta SANAT
    .example = kuuluta Huomenta kaikille!
help-for-channel = Luettelee kanavat, näyttää yhden viestit tai puhuu sillä. Jokainen pelaaja voi lukea jokaista kanavaa.
    .usage = kanava (NIMI SANAT)
    .example = kanava
help-for-join = Alat kuunnella kanavaa, joka luodaan, jos se on uusi.
    .usage = liity KANAVA
    .example = liity luokka
help-for-leave = Lakkaat kuuntelemasta kanavaa.
    .usage = eroa KANAVA
    .example = eroa luokka
help-for-recall = Näyttää kanavan viimeisimmät rivit.
    .usage = kertaa (KANAVA)
    .example = kertaa luokka
help-for-ignore = Lakkaat kuulemasta pelaajaa tai näet, ketkä sivuutat.
    .usage = sivuuta (PELAAJA)
    .example = sivuuta Jankka
help-for-unignore = Kuulet pelaajaa taas.
    .usage = armahda PELAAJA
    .example = armahda Jankka
help-for-mail = Kirjoitat pelaajalle, oli hän paikalla tai ei. Pelkkä posti näyttää kirjeesi, ja ”posti poista 1” heittää yhden pois.
    .usage = posti (PELAAJA SANAT)
    .example = posti Aino Jätin avaimen maton alle.
help-for-report = Kerrot ylläpidolle häirinnästä tai viasta.
    .usage = ilmoita SANAT
    .example = ilmoita Peikko on vanginnut minut.
help-for-topic-fighting = Ota ase käyttöön tai luota nyrkkeihisi. Kuolema vie yhden tason ja tavarasi. Kaksi pelaajaa voi taistella vasta, kun kumpikin on haastanut toisen, ellei palvelimella ole muuta sääntöä.
    .usage = taistelu
help-for-punch = Hyökkäät paljain käsin. Aseella taistelet aseistautumalla ja käyttämällä asetta.
    .usage = lyö HENKILÖÄ
    .example = lyö peikkoa
help-for-summon = Loihdit osaamasi loitsun. Sinulta kysytään kohde, joka voit olla sinä itse.
    .usage = loihdi LOITSU
    .example = loihdi valo
help-for-duel = Sovit taistelusta pelaajan kanssa. Kun kumpikin on haastanut, voitte satuttaa, ryöstää ja siirtää toisianne. Sana pois lopettaa sopimuksen. Pelkkä haasta luettelee sopimuksesi.
    .usage = haasta (PELAAJA) (pois)
    .example = haasta Aino
help-for-topic-yourself = Oma hahmosi ja muut pelaajat.
    .usage = hahmo
help-for-health = Kertoo, miten voit.
    .usage = terveys
    .example = terveys
help-for-score = Näyttää kokemuksen ja tason tai pelin pisteet.
    .usage = pisteet (NIMI)
    .example = pisteet
help-for-quit = Lopetat pelaamisen. Hahmosi säilyy. Useimmat tavarasi putoavat maahan, ja sinulle kerrotaan mitkä.
    .usage = lopeta
    .example = lopeta
help-for-who = Kertoo, ketkä pelaavat nyt.
    .usage = ketkä
    .example = ketkä
help-for-help = Selittää komennon tai aiheen.
    .usage = apua (KOMENTO tai AIHE)
    .example = apua ota
help-for-topic-games = Julkaistu alue on peli, ja jokainen pelaaja tai ryhmä saa siitä oman pelikertansa. Sen sisällä peru kumoaa siirron, aloita alusta aloittaa uudelleen, pisteet kertoo tilanteen ja poistu pelistä vie pois.
    .usage = pelaaminen
help-for-games = Näyttää hyllyn: jokaisen pelin, jota voit pelata, ja sen, kuinka pitkälle olet päässyt.
    .usage = pelit (SANAT)
    .example = pelit
help-for-play = Aloitat oman pelikerran tai jatkat sitä. Mukaan voit kutsua enintään seitsemän muuta; ”pelaa mukana Anna” hyväksyy kutsun.
    .usage = pelaa PELI (mukana PELAAJAT)
    .example = pelaa anna/linna mukana Bea
