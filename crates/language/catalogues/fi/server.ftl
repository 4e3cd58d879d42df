### The server's own voice, in Finnish. It is model-written. An area's catalogue cannot replace these.

## Exits

server-quotation = ”{ $speech }”

## Moving

server-area-closed = Alue { $area } on juuri nyt suljettu vierailta.
server-in-hall-already = Olet jo siellä.
server-cannot-jump = Se toimii vain pelaajien omissa huoneissa ja siellä, missä { $room } on aivan lähellä.

## What happens by itself

server-reset-takes-back = Alue { $area } on palautettu alkuun, ja se ottaa takaisin nämä: { AND(THE($items)) }.

## Fighting

server-no-duel = Sinä ja { $name } ette ole sopineet taistelusta. Voit pyytää: haasta { $name }
server-duel-not-needed = Tässä maailmassa pelaajat saavat taistella sopimatta siitä ensin.
server-duels-ended = Et ole enää sopinut taistelusta kenenkään kanssa.
server-duel-ended = Sinä ja { $name } ette voi enää taistella.
server-duel-whom = Nimeä yksi pelaaja, esimerkiksi: haasta Aino
server-duels = { $agreed ->
    [0] Et voi taistella kenenkään kanssa
    *[other] Vastustajasi: { AND($agreed) }
}.
server-duels-asked = Haasteesi on vielä vailla vastausta: { AND($asked) }.
server-duel-self = Et voi haastaa itseäsi.
server-duel-agreed-already = Sinä ja { $name } olette jo sopineet. Lopeta sopimus näin: haasta pois
server-duel-asked-already = { $name } on jo saanut haasteesi.
server-duels-too-many = Voit haastaa enintään { $most } pelaajaa. Lopeta kaikki näin: haasta pois
server-duel-agreed = Sinä ja { $name } voitte nyt satuttaa, ryöstää ja siirtää toisianne.
server-duel-how-to-end = Voit lopettaa sen milloin vain: { $command }
server-duel-ask = { $name } saa haasteesi. Mikään ei muutu, ennen kuin hän suostuu.
server-duel-asked = { $name } haastaa sinut kaksintaisteluun. Jos suostut, sinua voi satuttaa ja ryöstää.
server-duel-how-to-agree = Suostu näin: { $command }
server-duel-ended-by = { $name } on lopettanut kaksintaistelunne.

## Talking

server-inbox-full = { $name } on menettänyt yhteytensä, ja häntä odottaa jo liikaa viestejä. Voisit kirjoittaa komennolla posti.
server-kept-for-return = { $name } on menettänyt yhteytensä ja saa viestin palatessaan.
server-is-away = { $name } on poissa koneelta.
server-is-away-with = { $name } on poissa koneelta: { $message }
server-muted = Sinut on mykistetty { $terms }.
server-until = { $time } asti
server-until-further-notice = toistaiseksi
server-until-because = { $until } ({ $reason })

## Coming and going

server-restarted = Tervetuloa takaisin, { $name }. Palvelin käynnistettiin uudelleen, mikä sulki avoinna olleen kysymyksen tai pikkupelin.
server-maybe-missed = Nämä lähetettiin sinulle, kun edellinen yhteytesi katkesi:
server-missed-away = Sillä aikaa kun olit poissa:
server-missed-playing = Sillä aikaa kun pelasit:
server-missed-too-much = Tapahtui enemmän kuin voitiin säilyttää.
server-line-too-long = Rivi oli liian pitkä, joten se ohitettiin. Raja on { $limit } KiB.
server-upgraded = Palvelin päivitettiin, mikä sulki avoinna olleen kysymyksen tai muokkaimen.
server-press-enter = Jatka painamalla rivinvaihtoa.
server-line-unused = Tuota riviä ei käytetty.
server-stopping = Palvelin pysähtyy. Hahmosi on tallessa. Tule pian takaisin.
server-not-stored = Maailmaa ei voi juuri nyt tallentaa, joten tuota ei tapahtunut.
server-fell-behind = Yhteytesi jäi jälkeen, ja { $count } { $count ->
    [one] viesti
    *[other] viestiä
} katosi.
server-new-letters = Sinulla on { $count } { $count ->
    [one] uusi kirje
    *[other] uutta kirjettä
}. Lue näin: { $command }
server-duels-stand = Olet sopinut taistelusta, ja vastassasi on { AND($opponents) }. Lopeta sopimus näin: { $command }
server-shut-down = Maailma on suljettu.
server-left-here = Jälkeesi jää { AND(A($items)) }, paikkanaan { $room }.
server-left = Jälkeesi jää { AND(A($items)) }.
server-taken-back = Tämä paikka ottaa takaisin nämä: { AND(A($items)) }.
server-kept = Sinulle jää { AND(A($items)) }.
server-and-more = { $count } muuta
server-while-away = Poissa ollessasi: { $loss }
server-hand-out = Olet saanut oman alueen, jolla voit työskennellä. Pääset sinne näin: { $command }
server-storage-failed = Maailmaa ei voi juuri nyt tallentaa. Viimeisin hetki on peruttu, eikä mikään voi muuttua, ennen kuin vika korjataan.
server-storage-works = Maailma tallentuu taas. Jatka vain.
server-read-only = Maailmaa ei voi juuri nyt tallentaa, joten niin ei tapahtunut. Voit yhä katsella ja puhua.
server-fault = Pelin sisällä meni jokin vikaan, joten niin ei tapahtunut. Vika on kirjattu.

## Games and parties

server-not-on-shelf = Se peli ei ole hyllyssä. Näet hyllyn kirjoittamalla: pelit
server-party-too-large = Ryhmässä on enintään { $most } pelaajaa.
server-invites = { $name } kutsuu sinut pelaamaan yhdessä peliä { $title }. Liity näin: { $command }
server-invite = { $name } saa kutsusi.
server-invite-absent = { $name } saa kutsusi, kun tulee sisään.
server-not-invited = { $name } ei ole kutsunut sinua peliin. Voit kutsua itse: pelaa PELI mukana { $name }
server-party-full = Ryhmässä on jo { $most } pelaajaa.
server-in-that-play = Olet jo siinä pelissä.
server-leave-game-first = Poistu ensin pelistä, jossa olet.
server-trial-over = Kokeilusi on ohi. Mikään siinä tapahtunut ei ole vaikuttanut alueeseen.
server-leave-game = Lähdet pelistä { $title }.
server-leave-game-kept = Lähdet pelistä { $title }, ja edistymisesi säilyy. Jatka näin: { $command }
server-has-invited = { $name } on kutsunut sinut pelaamaan yhdessä peliä { $title }. Liity näin: { $command }
server-game-withdrawn = { $title } on vedetty pois. Edistymisesi säilyy siltä varalta, että se palaa.
server-game-unplayable = Peliä { $title } ei voi juuri nyt pelata. Edistymisesi säilyy.
server-link-ended = Tämä linkki on vanhentunut tai vajaa. Pyydä lähettäjältä uusi.
server-no-guests = Tämä palvelin ei juuri nyt päästä vieraita pelaamaan.
server-author-sees = Tekijä näkee rivit, joita peli ei ymmärrä, mutta ei sitä, kuka ne kirjoitti.
server-play-deleted = Tämä peli on poistettu.
server-guest = Vieras
server-by-author = Tekijä: { $author }
server-trial = Tämä on oma kokeilusi, joka ei muuta alueella mitään. Takaisin rakentamaan pääset näin: poistu pelistä
server-newer-version = Pelistä on uudempi versio. Oma pelisi pysyy ennallaan, kunnes aloitat alusta.
server-hidden-name = Pelaaja
server-the-host = talon väki
server-guest-cannot-save = Peliä ei voi juuri nyt tallentaa. Avaa linkki myöhemmin uudelleen.
server-guest-farewell = Näkemiin. Edistymisesi säilyy: jatka avaamalla sama linkki.
server-ask-play = Mitä pelaat? Näet luettelon kirjoittamalla pelit.
server-shelf-empty = Hylly on tyhjä. Pelin saa sinne näin: @publish
server-shelf-no-match = Missään hyllyn pelissä ei ole niitä sanoja.
server-shelf-built-in = Valmiit pelit
server-shelf-game = { $title }, tekijä { $author }
server-shelf-remix = { $title }, tekijä { $author }, pohjana { $source }
server-shelf-lost = Hävisit{ $with ->
    [0] { "" }
    *[other] , mukana { AND($with) }
}.
server-shelf-begun = Olet tehnyt { $moves } { $moves ->
    [one] siirron
    *[other] siirtoa
}{ $with ->
    [0] { "" }
    *[other] , mukana { AND($with) }
}.
server-shelf-won = Olet voittanut sen.
server-shelf-counts = Pelattu { $played }, läpäisty { $finished }.
server-shelf-invited = { $name } on kutsunut sinut:

## When a script cannot run

server-type-it-yourself = Linkki tai skripti ei voi tehdä sitä puolestasi. Jos haluat, kirjoita se itse.
server-area-voice = (tämä alue)

## Tells, channels and mail

server-ask-tell = Kenelle ja mitä?
server-ask-reply = Mitä vastaat?
server-ask-chat = Mitä sanot kanavalla?
server-ask-join = Mille kanavalle liityt?
server-ask-unignore = Ketä kuuntelet taas?
server-no-tell-yet = Kukaan ei ole vielä lähettänyt sinulle viestiä.
server-not-playing = { $name } ei pelaa juuri nyt. Voisit kirjoittaa: posti { $name } ...
server-tell = { $name } saa yksityisviestisi: { $speech }
server-tell-opening = { $name } kertoo vain sinulle:
server-heading-channel = Kanava
server-heading-joined = Mukana
server-channels-too-many = Voit olla enintään { $most } kanavalla.
server-channel-joined = Liityt kanavalle { $name }.
server-not-on-channel = Et ole sellaisella kanavalla.
server-channel-left = Poistut kanavalta { $name }.
server-no-channel = Kanavaa { $name } ei ole. Voit luoda sen näin: liity { $name }
server-channel-silent = Sillä kanavalla ei ole sanottu mitään.
server-ignore-self = Et voi sivuuttaa itseäsi.
server-ignore-too-many = Voit sivuuttaa enintään { $most } pelaajaa.
server-ignoring = { $ignored ->
    [0] Et sivuuta ketään
    *[other] Sivuutat nämä: { AND($ignored) }
}.
server-words-missing = Kirjoita myös sanat.
server-too-long = Se ylittää { $most } merkin rajan.
server-ask-report = Mistä ilmoitat?
server-no-such-letter = Sinulla ei ole sen numeroista kirjettä.
server-letter-deleted = Heitetty pois.
server-no-mail = Sinulle ei ole postia.
server-letter = { $number }. Lähettäjä { $name }, { $time }
server-letter-new = { $number }. Lähettäjä { $name }, { $time } (uusi)
server-letters-unread = { $name } ei ole vielä lukenut { $count } kirjettäsi.
server-mailbox-full = { $name } ei voi saada enempää postia, sillä laatikko on täynnä.
server-letter-came = Sinulle on kirje, jonka lähetti { $name }. Lue näin: posti
server-letter-sent = Kirjeesi on matkalla, ja sen saa { $name }.
server-reports-waiting = Ylläpito ei ole vielä käsitellyt { $count } ilmoitustasi.
server-report-filed = Kiitos. Ylläpito näkee ilmoituksesi.
server-no-such-player = Pelaajaa nimeltä ”{ $name }” ei ole.

## The shelf of games in the browser

server-page-close = Sulje
server-page-search-games = Etsi pelejä
server-page-no-such-game = Missään pelissä ei ole niitä sanoja.
server-page-previous = Edellinen
server-page-next = Seuraava
server-page-place = Sivu { $page }/{ $pages }, yhteensä { $total }
server-page-built-in = Valmis peli
server-page-author = Tekijä: { $author }
server-page-author-of-remix = Tekijä: { $author }, pohjana { $source }
server-page-counts = Pelattu { $played }, läpäisty { $finished }.
server-page-begun = Olet tehnyt { $moves } { $moves ->
    [one] siirron
    *[other] siirtoa
}.
server-page-begun-with = Olet tehnyt { $moves } { $moves ->
    [one] siirron
    *[other] siirtoa
}, mukana { $friends }.
server-page-won = Olet voittanut sen.
server-page-lost = Hävisit.
server-page-lost-with = Hävisit, mukana { $friends }.
server-page-play = Pelaa
server-page-carry-on = Jatka
server-page-play-alone = Pelaa yksin
server-page-join = Liity mukaan: { $friend }
server-page-with-friends = Kavereiden kanssa
server-page-names = Nimet pilkuilla erotettuina
server-page-other-names = Muut nimet pilkuilla erotettuina
server-page-invite = Kutsu ja pelaa
server-page-choose-friend = Valitse ainakin yksi kaveri.
server-page-remix = Tee oma versio

## The browser's words about an account

server-page-password-waiting = Odottaa: salasanasi
server-page-password-not-sent-yet = Ei vielä lähetetty: salasanasi
server-page-password-not-sent = Salasanaasi ei lähetetty.
server-page-log-out = Poistu maailmasta

## When a link or a connection does not work

server-no-game-here = Täällä ei ole peliä
server-link-not-allowed = Tämä linkki ei vielä toimi. Palvelimen ylläpitäjän täytyy ensin sallia se.
server-shut-down-for-now = Palvelin on toistaiseksi suljettu. Palaa myöhemmin.
server-too-many-guests = Vieraita pelaa niin paljon, ettei uusille ole tilaa. Yritä myöhemmin uudelleen.
server-taken-over = Toinen yhteys on ottanut hahmosi käyttöön.
server-other-window = Olet jatkanut toisessa ikkunassa.
