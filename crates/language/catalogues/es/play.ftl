### What play prints, in Spanish. It is model-written.

## Questions and choices

could-mean = «{ $typed }» puede ser { OR($choices) }.
unclear-pronoun = No está claro a qué te refieres. Escribe su nombre.
list-too-long = Una lista puede nombrar { $most } cosas como mucho.
crowd-shifts = La multitud cambia. Llegadas: { $arrived }. Salidas: { $left }.
more-rows = Hay { $surplus } más.
someone = Alguien
perform-incomplete = La orden está incompleta o puede referirse a varias cosas.
prompt-hiding = (a escondidas)
activity-ends =
    .seen = { $actor } ya no está { $doing }.
activity-starts =
    .seen = { $actor } está ahora { $doing }.
never-mind = Da igual.
choice-list = «{ $typed }» puede ser:
ask-which = ¿Cuál (0 para ninguno)?

## Names that mean nothing here

list-too-many-exceptions = Esa lista tiene demasiadas excepciones.
list-nothing-else = No hay nada más que elegir.
list-empty = No hay nada así que elegir.
too-dark = Está demasiado oscuro. Necesitas una luz encendida. Para salir, escribe: volver
missing-held = No llevas «{ $name }».
missing-person = Aquí no ves a nadie que se llame «{ $name }».
missing-item = Aquí no hay nada que se llame «{ $name }».
missing-thing = Aquí no ves «{ $name }».
count-zero = Indica un número a partir de 1.
count-too-many = Es demasiado: solo tienes a mano { A($item) }.
missing-monster = Aquí no ves ningún personaje que se llame «{ $name }».
gap-person = ALGUIEN
gap-number = NÚMERO
gap-thing = ALGO
missing-copy = Ni llevas ni ves «{ $name }».

## Exits

door-name = puerta { WHERE($way) }
note-here = aquí
note-held = en la mano
note-worn = lo llevas puesto
note-inside = { $side ->
    *[in] en
    [on] sobre
} { THE($container) }
note-closed = sin abrir
note-with = con { $name }
note-empty = sin nada
note-player = jugador

## People

condition = { $state ->
    [dead] sin vida
    [dying] al borde de la muerte
    [grave] con heridas muy graves
    [serious] con heridas graves
    [light] con heridas leves
    [scratched] con algún rasguño
    [stunned] con un ligero mareo
    *[fit] en plena forma
    [better] mejor que de costumbre
    [superb] con una salud de hierro
}
person-condition = { $name } está { $condition }.
rank = { $key ->
    [Beginner] Principiante
    [Novice] Aprendiz
    [Ranger] Montaraz
    [Adventurer] Trotamundos
    [Hero] Héroe
    [Champion] Campeón
    [Conjurer] Ilusionista
    [Magician] Mago
    [Enchanter] Encantador
    [Sorcerer] Hechicero
    [Warlock] Brujo
    [Apprentice-wizard] Aprendiz de gran mago
    [Wizard] Gran mago
    [Almost-Dead] Casi sin vida
    [Manager] Gerente
    [Druid] Druida
    [Charlatan] Charlatán
    [Wanderer] Errante
    [Chief-Architect] Arquitecto mayor
    [Bug-Hunter] Cazafallos
    [Archwizard] Archimago
    *[other] { $name }
}
doing-reconnecting = en las nubes, a la espera de conexión
doing-playing = jugando a { $title }
doing-away = lejos del teclado
someone-disguised = Alguien con { A($disguise) }
doing-gazing = mirando una bola de cristal
health = Estás { $condition }, con { $health } de { $maximum } puntos de salud.
score-of-whom = Eso no es un personaje ni un nivel.
heading-level = Nivel
heading-experience = Experiencia
experience-beyond-counting = incontable
experience-protected = { $experience } (con protección)
nobody-on-level = Nadie tiene ese nivel.
heading-account = Cuenta
heading-where = Dónde
who-heading = En el mundo el { $time }
nobody = Nadie.
who =
    .seen = { $actor } consulta quién está jugando.
place-not-known = (no se sabe)
who-which = Escribe solo: quién
listing-page-next = Esta es la página { $page } de { $pages }, con { $total } en total. Para la siguiente: { $command }
listing-page = Esta es la página { $page } de { $pages }, con { $total } en total.
send-away =
    .seen = { $actor } hace desaparecer a { $target } en un remolino de humo.
    .felt = { $actor } te hace desaparecer en un remolino de humo.

## Looking at a room

room-dark = Está demasiado oscuro para ver nada.
room-from-hiding = Desde tu escondite no ves gran cosa.
company-nearby = { AND($people) } { $people ->
    [one] está
    *[other] están
} cerca.
company-elsewhere = { AND($people) } { $people ->
    [one] está
    *[other] están
} { $place }.
room-title = Estás en { A($name) }{ $stop ->
    *[yes] { "." }
    [no] { "" }
}
exit-unbuilt = Aún no hay nada construido { WHERE($way) }. Puedes enlazar ahí una sala.
is-closed = { THE($thing) } { ESTA($thing) } cerrad{ O($thing) }.
exit-closed-called = Hay { A($door) } cerrad{ O($door) } { WHERE($way) }.
exit-closed = Hay una puerta cerrada { WHERE($way) }.
exit-locked = Hay una puerta cerrada con llave { WHERE($way) }.
exit-by-word = Hay un camino { WHERE($way) }: { $alias }.
exit-named = Podrías ir por { THE($way) }.
exit-open = Un pasaje lleva { TOWARDS($way) }.
exit-plain = Hay una salida { WHERE($way) }.
exits-closed = { $way } (cerrada)
exits = Salidas: { $exits ->
    [0] ninguna
    *[other] { $exits }
}
company-doing = { AND($people) } { $people ->
    [one] está
    *[other] están
} { $doing }.
person-wearing = { $name } viste { AND(A($items)) }.
person-wielding = { $name } empuña { A($item) }.
company-others = { $count } más
company-here = { AND($people) } { $people ->
    [one] está
    *[other] están
} aquí.
item-here = Aquí ves { A($item) }.
map-way = { $way }, hacia { $room }
map-new-way = { $way }, hacia un lugar nuevo
map-room = { $room }: { $ways ->
    [0] sin salidas
    *[other] { $ways }
}.
map-legend = <Estás aquí>   ^ arriba   v abajo   ? un lugar nuevo

## Looking closely

listed-worn = { A($item) } (encima)
listed-wielded = { A($item) } (en la mano)
listed-closed = { A($item) } (sin abrir)
listed-on = { A($item) } (en marcha)
contents = { $side ->
    *[in] En
    [on] Sobre
} { THE($container) } { $items ->
    [0] no ves nada
    *[other] ves { AND(A($items)) }
}.
is-closed-and-locked = { THE($thing) } { ESTA($thing) } cerrad{ O($thing) } con llave.
is-open = { THE($thing) } { ESTA($thing) } abiert{ O($thing) }.
is-on = { THE($thing) } { ESTA($thing) } encendid{ O($thing) }.
is-off = { THE($thing) } { ESTA($thing) } apagad{ O($thing) }.
heap-size = Hay { A($item) }.
nothing-special = No ves nada especial en { THE($thing) }.
person-rank = { $name } tiene el rango de { $rank }.
person-carries-no-more = { $name } no lleva nada más.
person-carries = { $name } { $items ->
    [0] no lleva nada
    *[other] lleva { AND(A($items)) }
}.
hider-rustles = Algo se mueve cerca.
hider-breathes = Oyes una respiración contenida.
hider-creaks = Cruje una tabla, aunque nadie parece moverse.
look-around =
    .seen = { $actor } mira a su alrededor.
look-at =
    .seen = { $actor } mira { THE($thing) }.
look-at-person =
    .seen = { $actor } mira a { $target }.
    .felt = { $actor } te mira.
    .self = { $actor } se mira.
exit-leads-to = Por ahí se llega a: { $room }.
exit-leads-somewhere = No sabes adónde lleva.
no-way-seen = No ves ningún camino { TOWARDS($way) }.
not-in-sight = No está a la vista. Registra las cosas o prueba en otro sitio.
missing-to-look-at = No ves nada especial en eso.
brief-on = Las salas se describirán en breve.
brief-off = Las salas se describirán por completo.
wait = Pasa un momento.

## Carrying

gone = Eso ya no está aquí.
item-out-of-sight = Ya no ves { THE($item) }.
item-not-held = Ya no llevas { THE($item) }.
item-sticks = No puedes soltar { THE($item) }.
take-from = Tomas { COUNTED($item) } { DEL($container) }.
    .seen = { $actor } toma { A($item) } { DEL($container) }.
take = Recoges { COUNTED($item) }.
    .seen = { $actor } recoge { A($item) }.
take-trap = Vas a tomar { COUNTED($item) }, ¡y te llevas un mordisco!
    .seen = { $actor } va a tomar { COUNTED($item) } y se lleva un mordisco.
take-fails = No puedes llevarte { COUNTED($item) }.
    .needs = Te falta algo para poder llevarte { COUNTED($item) }.
    .seen = { $actor } intenta llevarse { COUNTED($item) }, pero no puede.
drop = Dejas { COUNTED($item) }.
    .seen = { $actor } deja { A($item) }.
put-there-already = Ya está ahí.
put = Pones { COUNTED($item) } { $side ->
    *[in] en
    [on] sobre
} { THE($container) }.
    .seen = { $actor } pone { A($item) } { $side ->
        *[in] en
        [on] sobre
    } { THE($container) }.
give = Le das { COUNTED($item) } a { $target }.
    .seen = { $actor } le da { A($item) } a { $target }.
    .felt = { $actor } te da { A($item) }.
give-to-self = Ya lo tienes.
person-gone = { $name } ya no está aquí.
give-refused = { $name } no lo acepta.
give-hands-full = { $name } no tiene ninguna mano libre.
give-needs = { $name } necesita algo más para poder llevar { THE($item) }.
give-no-interest = { $name } no muestra ningún interés.
heap-full = En un montón caben { $most } como mucho.
floor-full = No hay sitio para dejar { COUNTED($item) }.
hands-full = Tienes las manos llenas. Deja algo antes de tomar { COUNTED($item) }.
clothes-full = Puedes llevar puestas { $most } cosas como mucho.
not-a-container = No puedes meter cosas en { THE($container) }.
put-inside-itself = No puedes meter { COUNTED($item) } en su propio interior.
nested-too-deep = Solo caben { $most } recipientes, uno dentro de otro.
container-full = No queda sitio { $side ->
    *[in] en
    [on] sobre
} { THE($container) }.
bounces-in = { A($item) } { $item ->
    [plural] llegan
    *[other] llega
} rebotando.
take-off = Te quitas { THE($item) }.
    .seen = { $actor } se quita { A($item) }.
put-away = Guardas { THE($item) }.
    .seen = { $actor } guarda { A($item) }.
heaps-too-many = Ya hay demasiadas cosas sueltas de { $owner }. Junta algunas en montones o pide a { $owner } que las retire.
heap-cannot-split = Ese montón no se puede dividir más, porque los guiones guardan demasiado sobre sus partes.
ask-drop = ¿Dejar qué?
ask-put = ¿Poner qué, y dónde?
ask-give = ¿Dar qué, y a quién?
missing-to-take = Aquí no ves «{ $name }» para recoger.
part-of-room = Eso forma parte del lugar. Solo puedes mirarlo.
could-take = { $names ->
    [0] No hay nada que recoger
    *[other] Podrías recoger: { $names }
}.
ask-get = ¿Tomar qué?
have-already = Ya tienes { THE($item) }.
held-by-another = Eso lo tiene { $name }. No puedes quitárselo sin más.
part-of-thing = Eso forma parte { DEL($thing) }. Solo puedes mirarlo.
take-from-person = No puedes quitarle cosas a nadie. Podrías pedirlas.
container-empty = No hay nada { $side ->
    *[in] en
    [on] sobre
} { THE($container) }.
missing-inside = No ves «{ $name }» { $side ->
    *[in] en
    [on] sobre
} { THE($container) }.
put-nowhere = Ahí no puedes poner cosas.
put-where = Di también dónde, por ejemplo: poner llave en cofre, dejar llave o ponerse sombrero.
give-what = Di qué y a quién, por ejemplo: dar lámpara a Aino
inventory = { $items ->
    [0] No llevas nada
    *[other] Llevas { AND(A($items)) }
}.
    .seen = { $actor } revisa sus cosas.

## Wearing and wielding

hold-it-first = Primero debes tenerlo en la mano.
wield-cannot = No puedes empuñar { THE($item) }.
wield-another = Ya empuñas { THE($item) }. Para dejar de hacerlo, escribe solo empuñar.
wear-another = Ya vistes { THE($item) }. Para dejar de hacerlo, escribe solo vestir.
wield = Empuñas { THE($item) }.
    .seen = { $actor } empuña { A($item) }.
wear-already = Ya llevas puest{ O($item) } { THE($item) }.
wear-cannot = No puedes ponerte { THE($item) }.
wear = Te pones { THE($item) }.
    .seen = { $actor } se pone { A($item) }.
not-wearing = No llevas puest{ O($item) } { THE($item) }.
take-off-hands-full = Tienes las manos llenas. Deja algo antes de quitarte { THE($item) }.

## Opening and locking

open = Abres { THE($thing) }.
    .seen = { $actor } abre { THE($thing) }.
    .cannot = No puedes abrir { THE($thing) }.
close = Cierras { THE($thing) }.
    .seen = { $actor } cierra { THE($thing) }.
    .cannot = No puedes cerrar { THE($thing) }.
lock = Cierras { THE($thing) } con llave.
    .seen = { $actor } cierra { THE($thing) } con llave.
unlock = Giras la llave. Ya puedes abrir { THE($thing) }.
    .seen = { $actor } abre la cerradura { DEL($thing) }.
door-closes = { THE($thing) } se { $thing ->
    [plural] cierran
    *[other] cierra
}.
door-opens = { THE($thing) } se { $thing ->
    [plural] abren
    *[other] abre
}.
will-not-open = { THE($thing) } no se { $thing ->
    [plural] abren
    *[other] abre
}.
open-already = { THE($thing) } ya { ESTA($thing) } abiert{ O($thing) }.
unlock-first = { THE($thing) } { ESTA($thing) } cerrad{ O($thing) } con llave. Escribe primero: desbloquear { $thing }
is-locked = { THE($thing) } { ESTA($thing) } cerrad{ O($thing) } con llave.
closed-already = { THE($thing) } ya { ESTA($thing) } cerrad{ O($thing) }.
has-no-lock = En { THE($thing) } no hay ninguna cerradura que puedas usar.
locked-already = { THE($thing) } ya { ESTA($thing) } cerrad{ O($thing) } con llave.
not-locked = { THE($thing) } no { ESTA($thing) } cerrad{ O($thing) } con llave.
no-key = No tienes la llave { DEL($thing) }.
light-again = Vuelves a ver.
dark-now = Ahora está oscuro.
ask-open = ¿Abrir qué?
ask-close = ¿Cerrar qué?
ask-lock = ¿Cerrar qué con llave?
ask-unlock = ¿Desbloquear qué?
key-does-not-fit = { THE($item) } no { $item ->
    [plural] encajan
    *[other] encaja
}.

## Moving

no-way = Por ahí no puedes ir.
stay-behind = Dejas atrás { AND(THE($items)) }.
way-unbuilt = Ahí aún no hay nada construido.
way-needs-power = Te falta poder para ir por ahí.
go-fails =
    .seen = { $actor } intenta ir { TOWARDS($way) }, pero no puede.
goes = { $name } se va { TOWARDS($way) }.
arrives-from = { $name } llega { FROM($way) }.
arrives = Llega { $name }.
vanishes = { $name } desaparece en una nube de humo.
appears = { $name } aparece en una nube de humo.
hider-vanishes = De un rincón oscuro sale un hilo de humo.
ask-go = ¿Hacia dónde?
ask-move = ¿Mover qué, o hacia dónde?
no-way-back = Desde aquí no hay un camino directo de vuelta.
there-already = Ya estás ahí.
not-walked-yet = Aún no has ido a ninguna parte.
climb-which-way = Desde aquí puedes subir o bajar. Escribe subir o bajar.
leave-which-way = Escribe hacia dónde quieres ir. Para dejar de jugar, escribe desconectar.
needs-its-key = Está cerrada con llave, y no llevas la llave.
follow-behind = Sigues a { $name }.
follow-nobody = No sigues a nadie, y nadie te sigue.
follow-only-players = Solo puedes seguir a otro jugador.
follow-cannot = No puedes seguir el paso de { $name }.
follow = Sigues a { $target }. Para dejar de hacerlo: seguir
    .seen = { $actor } empieza a seguir a { $target }.
    .felt = { $actor } empieza a seguirte.

## Hiding and searching

not-while-hiding = No puedes hacer eso a escondidas. Para salir, escribe aparecer.
hide-watched = No puedes esconderte mientras alguien mira.
hide-no-place = No encuentras un buen escondite.
hide-no-better-place = No encuentras un escondite mejor.
hide = Te escondes.
    .seen = { $actor } se esconde.
hide-better = Te escondes un poco mejor.
hide-best = Ya no puedes esconderte mejor.
hide-item-cannot = No puedes esconder { THE($item) }.
hide-item = Escondes { THE($item) }.
    .seen = { $actor } esconde { A($item) }.
not-hiding = No te estás escondiendo.
reveal = Sales de tu escondite.
    .seen = { $actor } sale de su escondite.
search-finds =
    .seen = { $actor } busca, y encuentra algo.
search = Buscas, pero esta vez no encuentras nada.
    .seen = { $actor } registra el lugar.
find-item = Encuentras { A($item) }.
find-exit = Encuentras un camino oculto: { $way }.
find-person = ¡Descubres a { $target } en su escondite!
    .seen = ¡{ $actor } busca, y descubre a { $target } en su escondite!
    .felt = ¡{ $actor } busca, y te descubre en tu escondite!
search-thing = Registras { THE($thing) }, pero no encuentras nada.
    .seen = { $actor } registra { THE($thing) }.
search-person = Registrar a la gente no es forma de hacer amigos. Podrías mirar a { $thing }.
nothing-beyond = No encuentras nada { $side ->
    [behind] detrás
    *[under] debajo
} { DEL($thing) }.
missing-to-hide = Aquí no ves «{ $name }» para esconder.
hide-drop-first = Primero déjalo, y luego escóndelo.
hide-item-text = Escribe lo que verá quien encuentre { THE($item) }, o nada para el texto de siempre.

## Using things

crystal-not-held = Tienes que sostener { THE($item) } para ver algo dentro.
use-no-effect = Usas { THE($item) }, sin efecto aparente.
use-needs = Te falta algo para poder usar { THE($item) }.
use-wrong-place = Este no es lugar para usar { THE($item) }.
use-needs-experience = Te falta experiencia para usar { THE($item) }.
use-needs-wielding = Primero debes empuñar { THE($item) }.
game-not-here = Aquí no se puede jugar a «{ $name }».
game-starts =
    .seen = { $actor } empieza a jugar a { $title }.
heading-place = Puesto
heading-name = Nombre
heading-points = Puntos
no-high-score-at = Aún no hay ningún récord en «{ $game }». Escribe récords para verlos todos.
no-high-score = Aún no hay ningún récord. Podría ser tuyo.
game-finished =
    .seen = { $actor } ha terminado de jugar a { $title }.
cast = Lanzas { $spell }.
    .seen = { $actor } lanza { $spell }.
    .felt = { $actor } te lanza { $spell }.
book-teaches-nothing = Lo hojeas, y te quedas igual.
ask-eat = ¿Comer qué?
ask-drink = ¿Beber qué?
ask-turn = ¿Girar qué?
ask-light = ¿Encender qué?
ask-extinguish = ¿Apagar qué?
take-it-first = Primero tendrías que recoger { THE($item) }.
eat = Te comes { $part ->
    [some] un poco { DEL($item) }
    [one] { A($item) }
    *[all] { THE($item) }
}.
    .seen = { $actor } se come { $part ->
        [some] un poco { DEL($item) }
        [one] { A($item) }
        *[all] { THE($item) }
    }.
drink = Te bebes { $part ->
    [some] un poco { DEL($item) }
    [one] { A($item) }
    *[all] { THE($item) }
}.
    .seen = { $actor } se bebe { $part ->
        [some] un poco { DEL($item) }
        [one] { A($item) }
        *[all] { THE($item) }
    }.
always-shines = { THE($item) } { $item ->
    [plural] brillan
    *[other] brilla
} siempre.
cannot-switch = No puedes encender ni apagar { THE($thing) } así.
turn-on = Enciendes { THE($item) }.
    .seen = { $actor } enciende { THE($item) }.
    .already = { THE($item) } ya { ESTA($item) } encendid{ O($item) }.
turn-off = Apagas { THE($item) }.
    .seen = { $actor } apaga { THE($item) }.
    .already = { THE($item) } ya { ESTA($item) } apagad{ O($item) }.
ask-use = ¿Usar qué?
ask-remove = ¿Quitarte qué?
does-not-unlock = Con { THE($item) } no puedes abrir { THE($thing) }.
use-on-no-effect = Pruebas { THE($item) } con { THE($thing) }, y no pasa nada.
wielding-nothing = No empuñas nada. Nombra algo para empuñarlo.
wearing-nothing = No llevas puesto nada especial. Nombra algo para ponértelo.
nothing-to-wear = No llevas nada que ponerte.
missing-worn = No llevas puesto «{ $name }».

## The crystal ball

crystal-murmur = Una voz sin palabras murmura junto a tu oído.
crystal-call = Algo parece llamar desde muy lejos.
crystal-hum = El aire zumba, como un dedo mojado en una copa.
crystal-sigh = Oyes un suspiro, y nadie suspira.
crystal-help = Nombra una sala para verla. Luego escribe una dirección, visión SALA o decir; cualquier otra cosa acaba con la visión.
crystal-clouds = El cristal se nubla.
prompt-crystal = (cristal)
crystal-no-way = La visión no encuentra camino por ahí.
crystal-speak = Tus palabras se hunden en el cristal.
crystal-dark = El cristal solo muestra oscuridad.
crystal-chill = Sientes un escalofrío, como si te observaran.
crystal-hider = Notas que alguien se esconde allí.
crystal-deserted = El lugar está desierto.
company-there = { AND($people) } { $people ->
    [one] está
    *[other] están
} allí.
crystal-figures = { $count ->
    [0] No distingues ninguna figura
    [1] Distingues una figura borrosa
    [2] Distingues dos figuras borrosas
    [3] Distingues tres figuras borrosas
    *[other] Distingues muchas figuras borrosas
}.
crystal-hidden-thing = Notas que allí hay algo escondido.
crystal-things = Hay algunas cosas por el suelo.
crystal-no-things = No hay nada por el suelo.

## What happens by itself

noise-drip = En alguna parte gotea agua.
noise-draught = Te roza una corriente de aire.
noise-door = A lo lejos se cierra una puerta.
noise-ears = Te zumban los oídos un momento.
noise-forgotten = Tienes la sensación de haber olvidado algo.
noise-shadow = Una sombra se agita al borde de tu vista.
midnight-bell = Una campana lejana da las doce. Es medianoche.
midnight-new-day = La noche da la vuelta. Empieza un nuevo día.
feel-better = Te sientes mejor. Estás { $condition }.
ring-teleports = El anillo te tira de la mano, y el mundo da un vuelco.
rank-rises = Asciendes al rango de { $rank }.
    .seen = { $actor } asciende al rango de { $rank }.
rank-falls = Desciendes al rango de { $rank }.
reset = Todo aquí vuelve a estar como al principio.

## Fighting

punch-air = Atacas a { $target }, y solo remueves el aire.
    .seen = { $actor } ataca a { $target }, y solo remueve el aire.
    .felt = { $actor } te ataca, y solo remueve el aire.
punch-high = Amenazas a { $target } con el puño, un palmo demasiado alto.
    .seen = { $actor } amenaza a { $target } con el puño, un palmo demasiado alto.
    .felt = { $actor } te amenaza con el puño, un palmo demasiado alto.
punch-stumble = Embistes a { $target } y pasas de largo dando tumbos.
    .seen = { $actor } embiste a { $target } y pasa de largo dando tumbos.
    .felt = { $actor } te embiste y pasa de largo dando tumbos.
punch-blocked = Atacas a { $target }, pero el golpe queda bloqueado.
    .seen = { $actor } ataca a { $target }, pero el golpe queda bloqueado.
    .felt = { $actor } te ataca, pero el golpe queda bloqueado.
punch-parried = Atacas a { $target }, pero el golpe se desvía.
    .seen = { $actor } ataca a { $target }, pero el golpe se desvía.
    .felt = { $actor } te ataca, pero el golpe se desvía.
punch-graze = Rozas a { $target } apenas.
    .seen = { $actor } roza a { $target } apenas.
    .felt = { $actor } te roza apenas.
punch-light = Tocas a { $target } tan flojo que da igual.
    .seen = { $actor } toca a { $target } tan flojo que da igual.
    .felt = { $actor } te toca tan flojo que da igual.
punch-jab = Alcanzas a { $target } con un golpe rápido.
    .seen = { $actor } alcanza a { $target } con un golpe rápido.
    .felt = { $actor } te alcanza con un golpe rápido.
punch-ear = Golpeas a { $target } en la oreja.
    .seen = { $actor } golpea a { $target } en la oreja.
    .felt = { $actor } te golpea en la oreja.
punch-ribs = Golpeas a { $target } en las costillas.
    .seen = { $actor } golpea a { $target } en las costillas.
    .felt = { $actor } te golpea en las costillas.
punch-belly = Dejas a { $target } sin aliento de un golpe en el vientre.
    .seen = { $actor } deja a { $target } sin aliento de un golpe en el vientre.
    .felt = { $actor } te deja sin aliento de un golpe en el vientre.
punch-jaw = Golpeas a { $target } de lleno en la mandíbula.
    .seen = { $actor } golpea a { $target } de lleno en la mandíbula.
    .felt = { $actor } te golpea de lleno en la mandíbula.
punch-ambush = ¡Golpeas a { $target } saltando desde un escondite!
    .seen = ¡{ $actor } golpea a { $target } saltando desde un escondite!
    .felt = ¡{ $actor } te golpea saltando desde un escondite!
blow-misses = Atacas a { $target }, pero el golpe falla.
    .seen = { $actor } ataca a { $target }, pero el golpe falla.
    .felt = { $actor } te ataca, pero el golpe falla.
peace = El mundo está en paz. No se puede pelear.
attack-self = Lo piensas mejor y no te atacas.
attack-too-soon = Necesitas un momento para recuperarte del último golpe.
use-fails =
    .seen = { $actor } intenta usar { THE($item) }, sin éxito.
punch-held-back = Algo invisible protege a { $target }.
    .seen = { $actor } intenta golpear a { $target }, pero algo invisible se lo impide.
    .felt = { $actor } intenta golpearte, pero algo invisible se lo impide.
ask-attack = ¿A quién atacas (nada para parar)?
ask-attack-again = ¿A quién atacas (. para repetir, nada para parar)?
attack-nobody = Primero nombra a alguien.
hit = Golpeas a { $target } con { THE($weapon) }.
    .seen = { $actor } golpea a { $target } con { A($weapon) }.
    .felt = ¡{ $actor } te golpea con { A($weapon) }!
miss = No alcanzas a { $name }.
hit-ambush = ¡Asaltas a { $target } desde un escondite!
    .seen = ¡{ $actor } asalta a { $target } desde un escondite!
    .felt = ¡{ $actor } te asalta desde un escondite!
own-condition = Estás { $condition }.
slips = { THE($item) } se te { $item ->
    [plural] caen
    *[other] cae
} de las manos.
    .seen = A { $actor } se le { $item ->
        [plural] caen
        *[other] cae
    } { THE($item) } de las manos.
die = Todo se oscurece. Has muerto.
    .seen = { $actor } muere, y su cuerpo se desvanece.
wake-elsewhere = Despiertas en otro lugar. Escribe mirar.
ask-punch = ¿A quién golpeas?
ask-spell = ¿Qué hechizo?
punch-thing = Solo se puede pelear con personas y criaturas. Prueba: usar { $name }
punch-with-weapon = Para pelear con un arma, empúñala y luego úsala.
ask-spell-target = ¿Sobre quién?
unknown-spell = No conoces ese hechizo.

## Talking

speech-too-long = Es demasiado para decirlo de una vez: el límite es de { $most } caracteres.
say = Dices: { $speech }
    .seen = { $actor } dice: { $speech }
hidden-speaker = Una voz salida de la nada
whisper = Susurras a { $target }: { $speech }
    .seen = { $actor } le susurra algo a { $target }.
    .overheard = Oyes que { $actor } le susurra a { $target }: { $speech }
whisper-opening = { $name } te susurra:
hello = Hola
no-answer = { $name } no tiene respuesta para eso.
ask-say = ¿Decir qué?
ask-whisper = ¿A quién susurras?
ask-emote = ¿Hacer qué?
ask-ping = ¿A quién sondeas?
talk-to-self = Eso ya lo sabes.
whisper-to-which = Podría ser para { $one } o para { $other }. Pon el nombre entre comillas.
ask-whisper-words = ¿Susurrar qué?
deed-missing = Di qué haces, por ejemplo: gesto hace una reverencia.
deed-too-long = Con tu nombre son más de { $most } caracteres. Para algo más largo, usa actuar.
ping-only-players = Solo puedes sondear a otro jugador.
ping =
    .seen = { $actor } le da un toque a { $target }, a ver si hay alguien.
    .felt = { $actor } te da un toque, a ver si hay alguien.
is-connected = { $name } tiene conexión.
dice-mark = { "[" }dados]
dice = { $mark } { $name } tira { $dice }: { $result }.
greeting = Hola, { $name }
dice-which = Indica dados como 2d6 o d20+3: hasta { $dice }, de 2 a { $sides } caras.
away = Constas como ausente hasta que vuelvas a escribir.
    .seen = { $actor } se aleja del teclado.
ask-ask = ¿A quién preguntas, y qué?
talk-more = Para seguir, escribe: preguntar a { $name } por ..., o decir y tus palabras.
ask-about = Le preguntas a { $target } por { $topic }.
    .seen = { $actor } le pregunta a { $target } por { $topic }.
talk-to-thing = No obtienes respuesta { DEL($thing) }.

## Points and endings

scored = Has conseguido { $points } { $points ->
    [one] punto
    *[other] puntos
}.
wake-at-entrance = Despiertas donde empezaste.
won = Has ganado.
lost = Has perdido.
moves-made = Llevas { $moves } { $moves ->
    [one] jugada
    *[other] jugadas
}.
points-and-moves = Has conseguido { $points } { $points ->
    [one] punto
    *[other] puntos
} en { $moves } { $moves ->
    [one] jugada
    *[other] jugadas
}.
points-of-another = { $name } tiene { $points } { $points ->
    [one] punto
    *[other] puntos
}.
command-restart = reiniciar
command-undo = deshacer
command-hall = abandonar
ways-on = Puedes { $restart }.
ways-on-undo = Puedes { $restart } o { $undo } la última jugada.
ways-on-leave = Puedes { $restart } o { $leave } el juego.
ways-on-undo-leave = Puedes { $restart }, { $undo } la última jugada o { $leave } el juego.

## Coming and going

joined-game = { $name } se ha unido al juego.
steps-in = { $name } entra en el mundo.
welcome-back = Hola de nuevo, { $name }. Jugaste por última vez el { $time }.
welcome = Te damos la bienvenida, { $name }. Escribe ayuda cuando la necesites.
is-back =
    .seen = { $actor } ha vuelto.
carry-on = Hola de nuevo, { $name }. Sigues donde estabas.
leaves-world-dropping = { $name } sale del mundo, y sus cosas caen al suelo.
leaves-world = { $name } sale del mundo.
farewell = Adiós. Tu personaje estará aquí cuando vuelvas.
dark-ways-out = A tientas puedes ir: { $exits }
dark-no-way-out = A tientas no das con ninguna salida. Podrías probar: { $command }
connection-lost =
    .seen = { $actor } ha perdido la conexión.
answer-first = Hay una pregunta pendiente. Respóndela primero.

## Games and parties

game-stopped =
    .seen = { $actor } ha dejado de jugar a { $title }.
how-to-play = Escribe lo que haces en pocas palabras, como mirar o ayuda.
party-member-lost = { $name } ha perdido la conexión. Si no vuelve en { $minutes } { $minutes ->
    [one] minuto
    *[other] minutos
}, lo que lleva quedará para ti.
party-member-left-things = { $name } ha dejado el juego. Lo que llevaba está aquí: { $room }.
party-member-left = { $name } ha dejado el juego.
undone = Deshaces «{ $line }».

## When a script cannot run

script-resting = El guion de eso está parado, porque quien lo construyó tiene una sanción.
script-spent = Los guiones de aquí tienen demasiado que hacer a la vez.
script-too-much-pending = Has puesto en marcha tantas cosas que esto tiene que esperar. Inténtalo más tarde.
script-no-more-things = Este lugar ya te ha dado todo lo que puede. Gasta algunas cosas o pide a quien lo construyó que las retire.
script-play-full = En esta partida ya no cabe más, así que eso no ha ocurrido. No se ha perdido nada, y puedes seguir con otra cosa.
script-not-now = Ahora no puedes hacer eso. Para irte de aquí, escribe abandonar.
script-broken = Aquí hay algo averiado, así que su guion no ha hecho nada.
question-waiting = Cuando respondas a esta pregunta vendrá otra.
prompt-answer-to = (tu respuesta a { $name })
prompt-answer = (tu respuesta)
answer-with-number = Responde con un número del 1 al { $count }, o con una línea vacía para dejarlo.

## Lines that are not understood

never-mind-try = Da igual. La próxima vez, prueba: { $example }
back-at-keyboard =
    .seen = { $actor } ha vuelto al teclado.
nothing-to-repeat = Aún no hay nada que repetir.
left-undone = Queda sin hacer: { $line }
line-too-long = En una línea caben { $most } órdenes. Queda sin hacer: { $line }
command-use-on = usar { $name } con { $other }
command-give = dar { $name } a { $other }
not-quite = No es exactamente así. Prueba: { $pattern }
no-need-to-save = No hace falta: todo lo que haces se guarda al momento.
question-for-company = Para preguntar a quienes están aquí, escribe: decir { $line }
question-for-game = El juego no sabe responder a eso. Escribe lo que haces.
unknown-word-in-game = El juego no conoce aquí la palabra «{ $word }».
unknown-word = No conozco la palabra «{ $word }».
not-understood = El juego no lo ha entendido. Funciona mejor con pocas palabras.
could-try = Podrías probar: { $commands }
route-to-thing = Eso lo viste en otro sitio ({ $room }). Para llegar, empieza por: { $command }
route-to-room = Para llegar a «{ $room }», empieza por: { $command }
word-for-building = «{ $word }» es una palabra para construir, y aquí no construyes nada. Para construir, empieza con @workshop, o escribe @{ $word } de todos modos.
show-what = Di qué y a quién, por ejemplo: mostrar lámpara a Aino
show = Le muestras { THE($item) } a { $target }.
    .seen = { $actor } le muestra { THE($item) } a { $target }.
    .felt = { $actor } te muestra { THE($item) }.
    .self = { $actor } contempla { THE($item) }.
    .monster = { $target } mira { THE($item) }, y no tiene nada que decir.
listens = { $name } escucha, y no dice nada.
own-name = Eres { $name }.

## Inside a play

step-look = ver dónde estás, o mirar de cerca
    .typed = mirar, mirar COSA
step-go = tomar una salida (n, s, e, o para abreviar)
    .typed = norte, sur, subir ...
step-get = recoger y soltar; inventario dice lo que llevas
    .typed = tomar COSA, dejar COSA
step-open = probarla; también pueden servir otros verbos sencillos
    .typed = abrir COSA, usar COSA
step-talk = hablar con alguien; preguntar a NOMBRE por algo
    .typed = hablar con NOMBRE
step-hint = tener ideas de qué probar aquí
    .typed = pista
step-map = dibujar las salas que has visto
    .typed = mapa
step-score = ver cómo vas
    .typed = puntos
step-undo = anular una jugada, o empezar de nuevo
    .typed = deshacer, reiniciar
step-hall = dejar el juego; tu avance se guarda
    .typed = abandonar
moves-are-saved = Cada jugada se guarda al hacerla.
game-over = El juego ha terminado.
not-in-this-game = Esa orden no existe en este juego.
not-in-a-play = Eso no funciona dentro de una partida. Para dejarla: abandonar
undo-not-allowed = En este juego no se puede deshacer. Para empezar de nuevo: reiniciar
undo-in-party = En grupo no se puede deshacer una jugada, porque los demás también han jugado.
undo-nothing = No queda ninguna jugada que deshacer.
restart-by-leader = Solo { $name } puede reiniciar la partida de este grupo antes de que acabe.
command-yes = sí
command-no = no
restart-warning = ¿Empezar de nuevo y perder tu avance? { $yes } o { $no }
ask-restart = ¿Reiniciar (sí o no)?

## Help

step-use = probarla
    .typed = usar COSA
step-say = hablar en la sala; quién dice quiénes juegan
    .typed = decir PALABRAS
step-workshop = tener una sala propia y empezar a construir, en inglés
    .typed = @workshop
step-quit = dejar de jugar
    .typed = desconectar
command-socials = gestos
help-gesture = Eso es un gesto, que puedes hacer a solas o a alguien de aquí. Para verlos todos: { $command }
help-none = No hay ayuda sobre eso. { $suggestion }
help-heading = Escribe lo que quieres hacer:
help-topics = Hay más si escribes ayuda y una orden, o un tema: { $topics }.
help-see-example = Para ver un ejemplo, escribe ayuda y la orden.
help-also = También: { $spellings }
help-example = Ejemplo: { $example }
unknown-word-near = No conozco la palabra «{ $word }». ¿Querías decir { $nearest }?
unknown-word-help = No conozco la palabra «{ $word }». Escribe ayuda para ver qué puedes hacer.

## Hints

command-get = tomar { $name }
command-look = mirar { $name }
command-open = abrir { $name }
command-unlock = desbloquear { $name }
command-talk = hablar con { $name }
command-hint = pista
command-turn-on = encender { $name }
command-eat = comer { $name }
command-drink = beber { $name }
command-wear = ponerse { $name }
command-wield = empuñar { $name }
command-use = usar { $name }
command-look-at = mirar { $name }
could-name = { $names ->
    [0] Para tener ideas, escribe { $command }
    *[other] Puedes nombrar: { $names }. Para tener ideas, escribe { $command }
}
hint-dark = Está demasiado oscuro. Busca una luz, o enciende una. Para desandar el paso: volver
command-search = registrar { $name }
command-go = ir { $way ->
    [norte] al norte
    [sur] al sur
    [este] al este
    [oeste] al oeste
    *[other] { $way }
}
command-look-around = mirar
command-map = mapa
hint-advice = Mira de cerca todo lo que se describe, y prueba con ello lo que llevas.
hint-ideas = Aquí podrías probar: { $commands }
some-ideas = Aquí podrías probar: { $commands }. Para más ideas, escribe { $command }
about-game = Este es un juego de palabras. Lees dónde estás y escribes lo que haces.
about-builder = Lo construyó { $author }.
command-help = ayuda
about-help = Para aprender a jugar: { $command }

## Everyday verbs. Each has a reply for when it is typed .alone, for a .thing and for a .person

verb-smell =
    .alone = No hueles nada raro.
    .thing = Hueles { THE($thing) }, y no descubres nada nuevo.
    .person = Olfatear a { $thing } sería de mala educación.
verb-listen =
    .alone = No oyes nada raro.
    .thing = No te llega ningún sonido { DEL($thing) }.
verb-touch =
    .alone = Palpas alrededor, y no encuentras nada inesperado.
    .thing = Tocas { THE($thing) }, y no notas nada inesperado.
verb-taste =
    .thing = Lo piensas mejor y no pruebas { THE($thing) }.
verb-push =
    .thing = Empujas { THE($thing) }, y no pasa nada.
verb-pull =
    .thing = Tiras { DEL($thing) }, y no pasa nada.
verb-turn =
    .thing = Girar { THE($thing) } no sirve de nada.
verb-move =
    .thing = Mover { THE($thing) } no te llevaría a nada.
    .person = { $thing } no se mueve.
verb-lift =
    .thing = No ganas nada levantando { THE($thing) }.
verb-knock =
    .alone = Llamas, y nadie responde.
    .thing = Das unos golpes en { THE($thing) }, y nadie responde.
verb-climb =
    .alone = Aquí no hay adónde trepar.
    .thing = Trepar por { THE($thing) } no te llevaría a ninguna parte.
verb-sit =
    .thing = Te sientas un momento junto { AL($thing) }, y te levantas.
verb-lie =
    .alone = Te tumbas un momento, y te levantas.
    .thing = Descansas un momento junto { AL($thing) }, y te levantas.
verb-sleep =
    .alone = Cierras los ojos un momento, pero no tienes sueño.
    .thing = No tienes sueño.
    .person = No tienes sueño.
verb-wake =
    .alone = Tienes los ojos bien abiertos.
    .thing = No hay forma de despertar { AL($thing) }.
    .person = Intentas despertar a { $thing }, y nada cambia.
verb-jump =
    .thing = Saltar no servirá de nada con { THE($thing) }.
verb-throw =
    .thing = Lanzar { THE($thing) } no serviría de nada.
verb-break =
    .thing = La fuerza no servirá de nada con { THE($thing) }.
verb-burn =
    .thing = Prender fuego { AL($thing) } no serviría de nada.
verb-cut =
    .thing = Cortar { THE($thing) } no serviría de nada.
verb-tie =
    .thing = No ganas nada atando { THE($thing) }.
verb-untie =
    .thing = No hay nada que desatar en { THE($thing) }.
    .person = Nadie ha atado a { $thing }.
verb-wave =
    .thing = Agitas { THE($thing) }, y no pasa nada.
verb-pet =
    .thing = Le das una palmadita { AL($thing) }.
    .person = Le das una palmadita amistosa a { $thing }.
verb-kiss =
    .thing = Lo piensas mejor y no besas { THE($thing) }.
    .person = Lo piensas mejor y no besas a { $thing }.
verb-write =
    .alone = No tienes nada que apuntar.
    .thing = Dejas { THE($thing) } como { ESTA($thing) }.
verb-buy =
    .alone = Aquí nadie compra ni vende.
    .thing = Aquí nadie comercia con { THE($thing) }.
    .person = { $thing } no compra ni vende.
verb-rub =
    .thing = Frotas { THE($thing) }, y todo sigue igual.
verb-fix =
    .thing = No ves cómo arreglar { THE($thing) } así sin más.
    .person = A { $thing } no hay nada que arreglarle.
verb-fill =
    .thing = Aquí no puedes hacer eso con { THE($thing) }.
verb-blow =
    .thing = Soplas sobre { THE($thing) }, y no pasa nada.
verb-ring =
    .thing = No sacas ningún sonido { DEL($thing) }.
verb-dig =
    .alone = Aquí no hace falta cavar.
    .thing = No hace falta cavar en { THE($thing) }.
verb-swim =
    .alone = Este no es sitio para nadar.
    .thing = Este no es sitio para nadar.
    .person = Este no es sitio para nadar.
verb-think =
    .alone = No se te ocurre nada. Para un empujoncito, escribe pista.
    .thing = No se te ocurre nada sobre { THE($thing) }.
    .person = No se te ocurre nada sobre { $thing }.
verb-yell =
    .alone = Das una voz, y nadie responde.
    .thing = Das una voz, y nadie responde.
    .person = Llamas a { $thing }.
verb-eat =
    .thing = No puedes comerte { THE($thing) }.
verb-drink =
    .thing = No puedes beberte { THE($thing) }.
would-mind = A { $thing } no le gustaría.
name-something = Nombra también algo: ¿{ $word } qué?
would-not-help = Eso no serviría de nada.

## Gestures. Each has its .word, and wordings for when it is made .alone and is then .seen-alone

gesture-agree = Das la razón a { $target }.
    .seen = { $actor } da la razón a { $target }.
    .felt = { $actor } te da la razón.
    .alone = Estás de acuerdo.
    .seen-alone = { $actor } está de acuerdo.
    .word = coincidir
gesture-apologise = Pides perdón a { $target }.
    .seen = { $actor } pide perdón a { $target }.
    .felt = { $actor } te pide perdón.
    .alone = Pides perdón.
    .seen-alone = { $actor } pide perdón.
    .word = disculparse
gesture-applaud = Aplaudes a { $target }.
    .seen = { $actor } aplaude a { $target }.
    .felt = { $actor } te aplaude.
    .alone = Aplaudes.
    .seen-alone = { $actor } aplaude.
    .word = aplaudir
gesture-beam = Sonríes de oreja a oreja a { $target }.
    .seen = { $actor } sonríe de oreja a oreja a { $target }.
    .felt = { $actor } te sonríe de oreja a oreja.
    .alone = Sonríes de oreja a oreja.
    .seen-alone = { $actor } sonríe de oreja a oreja.
    .word = resplandecer
gesture-beckon = Haces señas a { $target }.
    .seen = { $actor } hace señas a { $target }.
    .felt = { $actor } te hace señas.
    .alone = Haces señas.
    .seen-alone = { $actor } hace señas.
    .word = señas
gesture-blink = Miras a { $target } parpadeando.
    .seen = { $actor } mira a { $target } parpadeando.
    .felt = { $actor } te mira parpadeando.
    .alone = Parpadeas.
    .seen-alone = { $actor } parpadea.
    .word = parpadear
gesture-blush = Te sonrojas ante { $target }.
    .seen = { $actor } se sonroja ante { $target }.
    .felt = { $actor } se sonroja ante ti.
    .alone = Te sonrojas.
    .seen-alone = { $actor } se sonroja.
    .word = sonrojarse
gesture-bow = Haces una reverencia a { $target }.
    .seen = { $actor } hace una reverencia a { $target }.
    .felt = { $actor } te hace una reverencia.
    .alone = Haces una reverencia.
    .seen-alone = { $actor } hace una reverencia.
    .word = inclinarse
gesture-cheer = Animas a { $target }.
    .seen = { $actor } anima a { $target }.
    .felt = { $actor } te anima.
    .alone = Lanzas un viva.
    .seen-alone = { $actor } lanza un viva.
    .word = animar
gesture-chuckle = Ríes entre dientes con { $target }.
    .seen = { $actor } ríe entre dientes con { $target }.
    .felt = { $actor } ríe entre dientes contigo.
    .alone = Ríes entre dientes.
    .seen-alone = { $actor } ríe entre dientes.
    .word = risita
gesture-clap = Das palmas por { $target }.
    .seen = { $actor } da palmas por { $target }.
    .felt = { $actor } da palmas por ti.
    .alone = Das palmas.
    .seen-alone = { $actor } da palmas.
    .word = palmas
gesture-comfort = Consuelas a { $target }.
    .seen = { $actor } consuela a { $target }.
    .felt = { $actor } te consuela.
    .alone = No consuelas a nadie en concreto.
    .seen-alone = { $actor } no consuela a nadie en concreto.
    .word = consolar
gesture-cough = Toses mirando a { $target }.
    .seen = { $actor } tose mirando a { $target }.
    .felt = { $actor } tose mirándote.
    .alone = Toses.
    .seen-alone = { $actor } tose.
    .word = toser
gesture-cry = Lloras en el hombro de { $target }.
    .seen = { $actor } llora en el hombro de { $target }.
    .felt = { $actor } llora en tu hombro.
    .alone = Lloras.
    .seen-alone = { $actor } llora.
    .word = llorar
gesture-curtsy = Doblas la rodilla ante { $target }.
    .seen = { $actor } dobla la rodilla ante { $target }.
    .felt = { $actor } dobla la rodilla ante ti.
    .alone = Doblas la rodilla con gracia.
    .seen-alone = { $actor } dobla la rodilla con gracia.
    .word = reverencia
gesture-dance = Bailas con { $target }.
    .seen = { $actor } baila con { $target }.
    .felt = { $actor } baila contigo.
    .alone = Bailas un poco.
    .seen-alone = { $actor } baila un poco.
    .word = bailar
gesture-frown = Frunces el ceño a { $target }.
    .seen = { $actor } frunce el ceño a { $target }.
    .felt = { $actor } te frunce el ceño.
    .alone = Frunces el ceño.
    .seen-alone = { $actor } frunce el ceño.
    .word = fruncir
gesture-gasp = Ahogas un grito al ver a { $target }.
    .seen = { $actor } ahoga un grito al ver a { $target }.
    .felt = { $actor } ahoga un grito al verte.
    .alone = Ahogas un grito.
    .seen-alone = { $actor } ahoga un grito.
    .word = asombrarse
gesture-giggle = Sueltas una risa tonta ante { $target }.
    .seen = { $actor } suelta una risa tonta ante { $target }.
    .felt = { $actor } suelta una risa tonta ante ti.
    .alone = Sueltas una risa tonta.
    .seen-alone = { $actor } suelta una risa tonta.
    .word = jiji
gesture-glare = Fulminas a { $target } con la mirada.
    .seen = { $actor } fulmina a { $target } con la mirada.
    .felt = { $actor } te fulmina con la mirada.
    .alone = Pones mala cara.
    .seen-alone = { $actor } pone mala cara.
    .word = fulminar
gesture-grin = Sonríes con picardía a { $target }.
    .seen = { $actor } sonríe con picardía a { $target }.
    .felt = { $actor } te sonríe con picardía.
    .alone = Sonríes con picardía.
    .seen-alone = { $actor } sonríe con picardía.
    .word = mueca
gesture-groan = Gruñes a { $target }.
    .seen = { $actor } gruñe a { $target }.
    .felt = { $actor } te gruñe.
    .alone = Gruñes.
    .seen-alone = { $actor } gruñe.
    .word = gruñir
gesture-hug = Abrazas a { $target }.
    .seen = { $actor } abraza a { $target }.
    .felt = { $actor } te abraza.
    .alone = Abrazas el aire.
    .seen-alone = { $actor } abraza el aire.
    .word = abrazar
gesture-hum = Tarareas una melodía a { $target }.
    .seen = { $actor } tararea una melodía a { $target }.
    .felt = { $actor } te tararea una melodía.
    .alone = Tarareas una melodía.
    .seen-alone = { $actor } tararea una melodía.
    .word = tararear
gesture-jump = Das saltos junto a { $target }.
    .seen = { $actor } da saltos junto a { $target }.
    .felt = { $actor } da saltos a tu lado.
    .alone = Saltas en el sitio.
    .seen-alone = { $actor } salta en el sitio.
    .word = saltar
gesture-laugh = Te ríes con { $target }.
    .seen = { $actor } se ríe con { $target }.
    .felt = { $actor } se ríe contigo.
    .alone = Te ríes.
    .seen-alone = { $actor } se ríe.
    .word = reír
gesture-listen = Escuchas a { $target }.
    .seen = { $actor } escucha a { $target }.
    .felt = { $actor } te escucha.
    .alone = Escuchas con atención.
    .seen-alone = { $actor } escucha con atención.
    .word = escuchar
gesture-nod = Asientes a { $target }.
    .seen = { $actor } asiente a { $target }.
    .felt = { $actor } te asiente.
    .alone = Asientes.
    .seen-alone = { $actor } asiente.
    .word = asentir
gesture-nudge = Das un codazo a { $target }.
    .seen = { $actor } da un codazo a { $target }.
    .felt = { $actor } te da un codazo.
    .alone = Das un codazo al aire.
    .seen-alone = { $actor } da un codazo al aire.
    .word = codazo
gesture-point = Señalas a { $target }.
    .seen = { $actor } señala a { $target }.
    .felt = { $actor } te señala.
    .alone = Señalas a lo lejos.
    .seen-alone = { $actor } señala a lo lejos.
    .word = señalar
gesture-ponder = Meditas las palabras de { $target }.
    .seen = { $actor } medita las palabras de { $target }.
    .felt = { $actor } medita tus palabras.
    .alone = Meditas.
    .seen-alone = { $actor } medita.
    .word = meditar
gesture-salute = Te cuadras ante { $target }.
    .seen = { $actor } se cuadra ante { $target }.
    .felt = { $actor } se cuadra ante ti.
    .alone = Te cuadras.
    .seen-alone = { $actor } se cuadra.
    .word = cuadrarse
gesture-shiver = Tiemblas al ver a { $target }.
    .seen = { $actor } tiembla al ver a { $target }.
    .felt = { $actor } tiembla al verte.
    .alone = Tiemblas.
    .seen-alone = { $actor } tiembla.
    .word = temblar
gesture-shrug = Te encoges de hombros ante { $target }.
    .seen = { $actor } se encoge de hombros ante { $target }.
    .felt = { $actor } se encoge de hombros ante ti.
    .alone = Te encoges de hombros.
    .seen-alone = { $actor } se encoge de hombros.
    .word = encogerse
gesture-sigh = Suspiras mirando a { $target }.
    .seen = { $actor } suspira mirando a { $target }.
    .felt = { $actor } suspira mirándote.
    .alone = Suspiras.
    .seen-alone = { $actor } suspira.
    .word = suspirar
gesture-sing = Cantas a { $target }.
    .seen = { $actor } canta a { $target }.
    .felt = { $actor } te canta.
    .alone = Cantas unos compases.
    .seen-alone = { $actor } canta unos compases.
    .word = cantar
gesture-sit = Te sientas junto a { $target }.
    .seen = { $actor } se sienta junto a { $target }.
    .felt = { $actor } se sienta a tu lado.
    .alone = Te sientas un momento.
    .seen-alone = { $actor } se sienta un momento.
    .word = sentarse
gesture-smile = Sonríes a { $target }.
    .seen = { $actor } sonríe a { $target }.
    .felt = { $actor } te sonríe.
    .alone = Sonríes.
    .seen-alone = { $actor } sonríe.
    .word = sonreír
gesture-stand = Te pones junto a { $target }.
    .seen = { $actor } se pone junto a { $target }.
    .felt = { $actor } se pone a tu lado.
    .alone = Te pones en pie.
    .seen-alone = { $actor } se pone en pie.
    .word = levantarse
gesture-thank = Das las gracias a { $target }.
    .seen = { $actor } da las gracias a { $target }.
    .felt = { $actor } te da las gracias.
    .alone = Das las gracias a todos.
    .seen-alone = { $actor } da las gracias a todos.
    .word = agradecer
gesture-wave = Saludas a { $target }.
    .seen = { $actor } saluda a { $target }.
    .felt = { $actor } te saluda.
    .alone = Saludas con la mano.
    .seen-alone = { $actor } saluda con la mano.
    .word = saludar
gesture-whistle = Silbas a { $target }.
    .seen = { $actor } silba a { $target }.
    .felt = { $actor } te silba.
    .alone = Silbas una melodía.
    .seen-alone = { $actor } silba una melodía.
    .word = silbar
gesture-wink = Guiñas un ojo a { $target }.
    .seen = { $actor } guiña un ojo a { $target }.
    .felt = { $actor } te guiña un ojo.
    .alone = Guiñas un ojo.
    .seen-alone = { $actor } guiña un ojo.
    .word = guiñar
gesture-yawn = Bostezas ante { $target }.
    .seen = { $actor } bosteza ante { $target }.
    .felt = { $actor } bosteza ante ti.
    .alone = Bostezas.
    .seen-alone = { $actor } bosteza.
    .word = bostezar
gestures = Escribe uno de estos, solo o con un nombre: { $words }.

## Help for the commands of play

help-for-topic-exploring = Mira a tu alrededor, toma las salidas y busca lo que está escondido.
    .usage = explorar
help-for-look = Mira a tu alrededor, o de cerca a una persona, un objeto, una salida o un detalle.
    .usage = mirar (COSA o DIRECCIÓN)
    .example = mirar chimenea
help-for-brief = Quita las descripciones de las salas, o las vuelve a poner.
    .usage = breve
    .example = breve
help-for-exits = Dice qué salidas tiene esta sala.
    .usage = salidas
    .example = salidas
help-for-map = Dibuja las salas cercanas en las que has estado.
    .usage = mapa
    .example = mapa
help-for-wait = Deja pasar un momento.
    .usage = esperar
    .example = esperar
help-for-go = Toma una salida por su dirección, por su nombre o por la sala a la que lleva.
    .usage = ir DIRECCIÓN o SALA
    .example = ir al norte
help-for-north = Toma la salida del norte.
    .usage = norte
    .example = norte
help-for-south = Toma la salida del sur.
    .usage = sur
    .example = sur
help-for-east = Toma la salida del este.
    .usage = este
    .example = este
help-for-west = Toma la salida del oeste.
    .usage = oeste
    .example = oeste
help-for-up = Toma la salida de arriba.
    .usage = arriba
    .example = arriba
help-for-down = Toma la salida de abajo.
    .usage = abajo
    .example = abajo
help-for-enter = Entra, o pasa a un lugar de al lado.
    .usage = entrar (LUGAR)
    .example = entrar en el cobertizo
help-for-back = Vuelve a la sala de la que vienes.
    .usage = volver
    .example = volver
help-for-climb = Sube o baja por el único camino que hay.
    .usage = trepar (COSA)
    .example = trepar por la escalera
help-for-ascend = Va hacia arriba.
    .usage = subir
    .example = subir
help-for-descend = Va hacia abajo.
    .usage = bajar
    .example = bajar
help-for-move = Intenta mover algo.
    .usage = mover COSA
    .example = mover alfombra
help-for-exit = Sale de aquí.
    .usage = salir
    .example = salir
help-for-follow = Camina detrás de un jugador. Sin nombre, dejas de seguir y de que te sigan.
    .usage = seguir (JUGADOR)
    .example = seguir a Aino
help-for-hide = Te esconde si nadie mira, o esconde algo que está en el suelo.
    .usage = esconder (OBJETOS)
    .example = esconder llave
help-for-reveal = Sale del escondite.
    .usage = aparecer
    .example = aparecer
help-for-search = Busca objetos, salidas y personas ocultas, lo que suele llevar varios intentos. Con una cosa, mira dentro, encima y debajo.
    .usage = registrar (COSA)
    .example = registrar escritorio
help-for-hint = Da ideas de qué probar aquí.
    .usage = pista
    .example = pista
help-for-about = Dice qué es este lugar o este juego, y quién lo hizo.
    .usage = créditos
    .example = créditos
help-for-topic-things = Puedes llevar seis cosas. Una lista como «lámpara y llave» o «todo menos lámpara» nombra varias. También vale la pena probar verbos como empujar, oler o tocar.
    .usage = cosas
help-for-get = Recoge algo, o lo saca de un recipiente.
    .usage = tomar OBJETOS (de RECIPIENTE)
    .example = tomar lámpara
help-for-drop = Suelta algo, o parte de un montón, como en «dejar 3 monedas».
    .usage = dejar OBJETOS
    .example = dejar lámpara
help-for-put = Pone algo dentro o encima de un recipiente.
    .usage = poner OBJETOS en RECIPIENTE
    .example = poner llave en cofre
help-for-give = Entrega algo a otro jugador o a un personaje.
    .usage = dar OBJETOS a PERSONA
    .example = dar lámpara a Aino
help-for-inventory = Dice lo que llevas, o lo que lleva alguien de aquí.
    .usage = inventario (PERSONA)
    .example = inventario
help-for-use = Usa algo que llevas o que está aquí. Con otra cosa, abre, da o pone. Un arma empuñada pregunta a quién atacar.
    .usage = usar OBJETO (con COSA)
    .example = usar espada
help-for-wield = Empuña un arma o un anillo. Sin nombre, guarda lo que empuñas.
    .usage = empuñar (OBJETO)
    .example = empuñar espada
help-for-wear = Te pone ropa, una armadura o un disfraz. Sin nombre, te quita la armadura o el disfraz.
    .usage = ponerse (OBJETO)
    .example = ponerse capa
help-for-remove = Te quita algo que llevas puesto, o guarda lo que empuñas.
    .usage = quitarse OBJETO
    .example = quitarse capa
help-for-scores = Muestra las mejores puntuaciones de los minijuegos y de esta zona.
    .usage = récords (JUEGO)
    .example = récords
help-for-open = Abre un recipiente o una puerta.
    .usage = abrir COSA o DIRECCIÓN
    .example = abrir cofre
help-for-close = Cierra un recipiente o una puerta.
    .usage = cerrar COSA o DIRECCIÓN
    .example = cerrar puerta
help-for-lock = Cierra con llave algo cuya llave llevas.
    .usage = bloquear COSA o DIRECCIÓN
    .example = bloquear puerta
help-for-unlock = Abre la cerradura de algo cuya llave llevas.
    .usage = desbloquear COSA o DIRECCIÓN
    .example = desbloquear cofre
help-for-eat = Come algo, y con eso se gasta.
    .usage = comer COMIDA
    .example = comer galleta
help-for-drink = Bebe algo, y con eso se gasta.
    .usage = beber BEBIDA
    .example = beber leche
help-for-turn = Gira algo, o cambia un interruptor.
    .usage = girar COSA
    .example = girar rueda
help-for-light = Enciende una lámpara o una vela.
    .usage = encender COSA
    .example = encender vela
help-for-extinguish = Apaga una lámpara o una vela.
    .usage = apagar COSA
    .example = apagar vela
help-for-topic-talking = Habla en una sala, con todo el mundo o con quienes no están.
    .usage = charlar
help-for-say = Habla a todos los de la sala. Una línea que empieza con comillas hace lo mismo.
    .usage = decir PALABRAS
    .example = decir ¡Buenas noches!
help-for-whisper = Habla a una sola persona de aquí. Puede que otros lo oigan.
    .usage = susurrar a PERSONA PALABRAS
    .example = susurrar a Aino La llave está bajo el felpudo.
help-for-atmosphere = Muestra a la sala una acción corta tras tu nombre. Una línea que empieza con : hace lo mismo.
    .usage = gesto ACCIÓN
    .example = gesto hace una reverencia.
help-for-emote = Como gesto, pero de cualquier longitud.
    .usage = actuar ACCIÓN
    .example = actuar hace una reverencia.
help-for-ping = Dice si un jugador de aquí sigue con conexión.
    .usage = sondear JUGADOR
    .example = sondear a Aino
help-for-roll = Tira dados a la vista de todos: hasta 100, de hasta 1000 caras.
    .usage = dados (DADOS)
    .example = dados 2d6+1
help-for-afk = Avisa de que estás lejos del teclado, hasta que vuelvas a escribir.
    .usage = ausente (MENSAJE)
    .example = ausente Preparo un té.
help-for-socials = Lista gestos como sonreír, saludar y abrazar. Cada uno vale solo, o con el nombre de alguien de aquí.
    .usage = gestos
    .example = gestos
help-for-ask = Le dice algo a un personaje por su nombre.
    .usage = preguntar a PERSONAJE (por TEMA)
    .example = preguntar a Mecha por la llave
help-for-tell = Habla en privado con un jugador, esté donde esté.
    .usage = privado JUGADOR PALABRAS
    .example = privado Aino Nos vemos en el patio.
help-for-reply = Responde al último jugador que te habló en privado.
    .usage = responder PALABRAS
    .example = responder Voy para allá.
help-for-chat = Habla en el canal en el que todos empiezan.
    .usage = charla PALABRAS
    .example = charla ¡Buenos días a todos!
help-for-channel = Lista los canales, recuerda lo dicho en uno, o habla en él. Cualquier jugador puede leer cualquier canal.
    .usage = canal (NOMBRE PALABRAS)
    .example = canal
help-for-join = Escucha un canal, que se crea si es nuevo.
    .usage = unirse CANAL
    .example = unirse clase
help-for-leave = Deja de escuchar un canal.
    .usage = desunirse CANAL
    .example = desunirse clase
help-for-recall = Muestra las últimas líneas de un canal.
    .usage = historial (CANAL)
    .example = historial clase
help-for-ignore = Deja de oír a un jugador, o lista a quienes ignoras.
    .usage = ignorar (JUGADOR)
    .example = ignorar a Pelma
help-for-unignore = Vuelve a oír a un jugador.
    .usage = readmitir JUGADOR
    .example = readmitir a Pelma
help-for-mail = Escribe a un jugador, esté o no. Sin más, lee tu correo, y «correo borrar 1» tira una carta.
    .usage = correo (JUGADOR PALABRAS)
    .example = correo Aino Dejé la llave bajo el felpudo.
help-for-report = Avisa a la administración de un abuso o de un fallo.
    .usage = denunciar PALABRAS
    .example = denunciar El trol me ha encerrado.
help-for-topic-fighting = Empuña un arma y úsala, o confía en tus puños. Morir cuesta un nivel y lo que llevas. Dos jugadores solo pueden pelear si ambos han escrito duelo, salvo que el servidor diga otra cosa.
    .usage = pelear
help-for-punch = Ataca con las manos. Para pelear con un arma, empúñala y úsala.
    .usage = golpear a PERSONA
    .example = golpear al trol
help-for-summon = Lanza un hechizo que conoces. Se te pregunta sobre quién, y puedes ser tú.
    .usage = conjurar HECHIZO
    .example = conjurar luz
help-for-duel = Acuerda pelear con un jugador. Cuando ambos lo han escrito, cada uno puede herir, robar y mover al otro. Con fin, termina el acuerdo. Sin más, lista tus acuerdos.
    .usage = duelo (JUGADOR) (fin)
    .example = duelo Aino
help-for-topic-yourself = Tu personaje y los demás jugadores.
    .usage = personaje
help-for-health = Dice cómo estás.
    .usage = salud
    .example = salud
help-for-score = Muestra la experiencia y el nivel, o los puntos de una partida.
    .usage = puntos (NOMBRE)
    .example = puntos
help-for-quit = Deja de jugar. Tu personaje se conserva. Casi todo lo que llevas cae al suelo, y se te dice qué.
    .usage = desconectar
    .example = desconectar
help-for-who = Dice quiénes están jugando.
    .usage = quién
    .example = quién
help-for-help = Explica una orden o un tema.
    .usage = ayuda (ORDEN o TEMA)
    .example = ayuda tomar
help-for-topic-games = Una zona publicada es un juego, y cada jugador o grupo tiene su propia partida. Dentro de ella, deshacer anula una jugada, reiniciar empieza de nuevo, puntos dice cómo vas y abandonar sale.
    .usage = partidas
help-for-games = Muestra la estantería: cada juego al que puedes jugar, y hasta dónde has llegado.
    .usage = juegos (PALABRAS)
    .example = juegos
help-for-play = Empieza una partida propia, o la continúa. Con jugadores, invita hasta a siete más; «jugar con Ana» acepta.
    .usage = jugar JUEGO (con JUGADORES)
    .example = jugar ana/castillo con Bea
