### The browser's own words for playing, in Finnish. It is model-written.

## The bar at the top

page-views = Näkymät
page-story = Tarina
page-around = Ympäristö
page-games = Pelit
page-menu = Valikko
page-reconnecting = Yhdistetään uudelleen…
page-unread = { $count } { $count ->
    [one] lukematon
    *[other] lukematonta
}
page-something-happened = Jotakin on tapahtunut

## The story and the command box

page-story-so-far = Tarina tähän asti
page-what-happens = Tapahtumat
page-more-below = Lisää alempana ↓
page-things-to-try = Kokeile näitä
page-quick-buttons = Suunnat ja tavalliset komennot
page-command = Komento
page-what-do-you-do = Mitä teet?
page-send = Lähetä
page-sound = Ääni
page-copy-draft = Kopioi komentoriville
page-look = Katso
page-who = Pelaajat
page-help = Apua
page-undo = Peru
page-play-again = Pelaa uudelleen
page-leave = Poistu
page-stop-trying = Lopeta kokeilu
page-answer-first = Kysymys odottaa vastaustasi. Vastaa siihen ensin.
page-leave-game-first = Sen voi tehdä vasta pelin jälkeen. Poistu ensin pelistä.

## Lines that have not reached the server. $line is what the player typed.

page-waiting = Odottaa: { $line }
page-not-sent-yet = Ei vielä lähetetty: { $line }
page-not-sent = Jäi lähettämättä: { $line }
page-probably-not-sent = Jäi luultavasti lähettämättä: { $line }
page-more-waiting = ja { $count } { $count ->
    [one] muu
    *[other] muuta
}
page-send-it = Lähetä se
page-drop-it = Hylkää se
page-missed = Poissa ollessasi tapahtui niin paljon, ettei kaikki säilynyt.
page-offline = Yhteyttä ei juuri nyt ole. Yritä hetken päästä uudelleen.
page-answer-lost = Yhteys katkesi ennen vastausta, joten ei ole varmaa, onnistuiko tämä.

## Around

page-around-you = Ympärilläsi
page-map = Lähiympäristön kartta, keskellä { $room }. Komento { $command } kertoo saman sanoin.
page-exits = Suunnat
page-so-far = Tähän mennessä
page-health = Terveys
page-standing = { $level }, kokemusta { $experience }
page-moves = { $moves } { $moves ->
    [one] siirto
    *[other] siirtoa
}
page-points-and-moves = { $points } { $points ->
    [one] piste
    *[other] pistettä
}, { $moves } { $moves ->
    [one] siirto
    *[other] siirtoa
}
page-here = Täällä
page-details = Katsottavia yksityiskohtia
page-too-dark = On liian pimeää. Tarvitset valoa.
page-only-you = Vain sinä.
page-carrying = Mukanasi
page-nothing = Ei mitään.

## Remarks beside a name. Each stands beside names of any gender and number.

page-is-player = pelaaja
page-is-open = auki
page-is-closed = kiinni
page-is-locked = lukossa
page-is-worn = ylläsi
page-is-wielded = kädessäsi
page-is-inside = sisällä
page-is-on-top = päällä

## The small buttons beside a name

page-do-get = ota
page-do-drop = pudota
page-do-use = käytä
page-do-open = avaa
page-do-close = sulje
page-do-lock = lukitse
page-do-unlock = avaa lukko
page-do-eat = syö
page-do-drink = juo
page-do-turn-on = sytytä
page-do-turn-off = sammuta
page-do-wear = pue
page-do-wield = ota käteen
page-do-remove = riisu
page-do-put-in = laita sisään
page-do-put-on = laita päälle
page-do-give = anna
page-do-give-to = anna: { $person }

## What a button types, besides the command- messages of play. An area's own wording of these is shown, and never typed.

command-who = pelaajat
command-drop = pudota { $name }
command-close = sulje { $name }
command-lock = lukitse { $name }
command-turn-off = sammuta { $name }
command-remove = riisu { $name }
command-get-from = ota { $name } paikasta { $container }
command-put-in = laita { $name } paikkaan { $container }
command-put-on = laita { $name } paikkaan { $container }

## The menu

page-theme = Teema
page-theme-auto = Laitteen mukaan
page-theme-light = Vaalea
page-theme-dark = Tumma
page-size = Tekstin koko
page-size-small = Pieni
page-size-medium = Keskikokoinen
page-size-large = Suuri
page-sound-in-games = Pelien äänet
page-screen-reader = Ruudunlukija: piirrokset sanoina ja pelit rivi kerrallaan
page-key-tab = Sarkain
page-key-page-up = PgUp
page-keys = Komentorivillä { $up } ja { $down } tuovat esiin aiemmat komentosi, { $tab } täydentää sanan ja
    { $back } selaa tarinaa taaksepäin. Komennot opit kirjoittamalla { $help }.
page-done = Valmis
page-restart = Aloita peli alusta

## The page of a game's link

page-opening = Avataan peliä…
page-unreachable = Peliin ei juuri nyt saada yhteyttä. Yritetään edelleen…
page-try-again = Yritä uudelleen
page-progress-kept = Edistymisesi säilyy.
page-carry-on-playing = Jatka pelaamista
