### The server's own voice, in Spanish. It is model-written. An area's catalogue cannot replace these.

## Exits

server-quotation = «{ $speech }»

## Moving

server-area-closed = La zona { $area } está cerrada a las visitas por ahora.
server-in-hall-already = Ya estás ahí.
server-cannot-jump = Eso solo funciona en { $room }, a su lado y en las salas de los jugadores.

## What happens by itself

server-reset-takes-back = La zona { $area } ha vuelto a empezar, y recupera { AND(THE($items)) }.

## Fighting

server-no-duel = { $name } y tú no habéis acordado pelear. Para pedirlo: duelo { $name }
server-duel-not-needed = En este mundo los jugadores pueden pelear sin acordarlo antes.
server-duels-ended = Ya no tienes acordado pelear con nadie.
server-duel-ended = Ya no puedes pelear con { $name }.
server-duel-whom = Nombra a un jugador, por ejemplo: duelo Aino
server-duels = { $agreed ->
    [0] No puedes pelear con nadie
    *[other] Puedes pelear con { AND($agreed) }
}.
server-duels-asked = Se lo has pedido a { AND($asked) }, aún sin respuesta.
server-duel-self = No puedes batirte en duelo contigo.
server-duel-agreed-already = Ya lo has acordado con { $name }. Para terminarlo: duelo fin
server-duel-asked-already = Ya se lo has pedido a { $name }.
server-duels-too-many = Puedes pedírselo a { $most } jugadores como mucho. Para terminar con todos: duelo fin
server-duel-agreed = Ahora puedes herir, robar y mover a { $name }, y también al revés.
server-duel-how-to-end = Para terminarlo cuando quieras: { $command }
server-duel-ask = Pides un duelo a { $name }. Nada cambia hasta que acepte.
server-duel-asked = { $name } te pide un duelo. Si aceptas, podrá herirte y robarte.
server-duel-how-to-agree = Para aceptar: { $command }
server-duel-ended-by = { $name } ha puesto fin al duelo.

## Talking

server-inbox-full = { $name } ha perdido la conexión, y ya tiene demasiado pendiente. Podrías escribirle con correo.
server-kept-for-return = { $name } ha perdido la conexión, y lo recibirá al volver.
server-is-away = { $name } está lejos del teclado.
server-is-away-with = { $name } está lejos del teclado: { $message }
server-muted = Tienes prohibido hablar { $terms }.
server-until = hasta el { $time }
server-until-further-notice = hasta nuevo aviso
server-until-because = { $until } ({ $reason })

## Coming and going

server-restarted = Hola de nuevo, { $name }. El servidor se reinició, y eso cerró cualquier pregunta o minijuego que tuvieras abierto.
server-maybe-missed = Esto se te envió cuando se cortaba tu última conexión:
server-missed-away = Mientras no estabas:
server-missed-playing = Mientras jugabas:
server-missed-too-much = Ha pasado más de lo que se podía guardar.
server-line-too-long = Esa línea es demasiado larga, así que se ha ignorado. El límite es de { $limit } KiB.
server-upgraded = El servidor se ha actualizado, y eso ha cerrado la pregunta o el editor que tenías abierto.
server-press-enter = Pulsa Intro para seguir.
server-line-unused = Esa línea no se ha usado.
server-stopping = El servidor se va a detener. Tu personaje está a salvo; vuelve pronto.
server-not-stored = Ahora no se puede guardar el mundo, así que eso no ha ocurrido.
server-fell-behind = Tu conexión se ha retrasado, y se { $count ->
    [one] ha perdido un mensaje
    *[other] han perdido { $count } mensajes
}.
server-new-letters = Tienes { $count } { $count ->
    [one] carta nueva
    *[other] cartas nuevas
}. Para leer: { $command }
server-duels-stand = Has acordado pelear con { AND($opponents) }. Para terminarlo: { $command }
server-shut-down = El mundo se ha cerrado.
server-left-here = Dejas { AND(A($items)) } aquí: { $room }.
server-left = Dejas atrás { AND(A($items)) }.
server-taken-back = Este lugar recupera { AND(A($items)) }.
server-kept = Te quedas con { AND(A($items)) }.
server-and-more = { $count } más
server-while-away = Mientras no estabas: { $loss }
server-hand-out = Te han dado una zona propia para trabajar. Para ir: { $command }
server-storage-failed = Ahora mismo no se puede guardar el mundo. Se ha deshecho el último momento, y nada podrá cambiar hasta que se arregle.
server-storage-works = El mundo vuelve a guardarse. Puedes seguir.
server-read-only = Ahora mismo no se puede guardar el mundo, así que eso no ha ocurrido. Aún puedes mirar y hablar.
server-fault = Algo ha fallado dentro del juego, así que eso no ha ocurrido. El fallo ha quedado anotado.

## Games and parties

server-not-on-shelf = Ese juego no está en la estantería. Para ver los que hay: juegos
server-party-too-large = Un grupo tiene { $most } jugadores como mucho.
server-invites = { $name } te invita a jugar a { $title } en grupo. Para unirte: { $command }
server-invite = Invitas a { $name }.
server-invite-absent = Invitas a { $name }, que lo sabrá al entrar.
server-not-invited = { $name } no te ha invitado a ningún juego. Para invitar tú: jugar JUEGO con { $name }
server-party-full = Ese grupo ya tiene { $most } jugadores.
server-in-that-play = Ya estás en esa partida.
server-leave-game-first = Primero deja el juego en el que estás.
server-trial-over = Tu prueba ha terminado. Nada de lo ocurrido ha afectado a la zona.
server-leave-game = Dejas { $title }.
server-leave-game-kept = Dejas { $title }, y tu avance queda guardado. Para seguir: { $command }
server-has-invited = { $name } te ha invitado a jugar a { $title } en grupo. Para unirte: { $command }
server-game-withdrawn = Han retirado { $title }. Tu avance queda guardado, por si vuelve.
server-game-unplayable = Ahora mismo no se puede jugar a { $title }. Tu avance queda guardado.
server-link-ended = Este enlace ha caducado o está incompleto. Pide uno nuevo a quien te lo envió.
server-no-guests = Este servidor no deja jugar a invitados por ahora.
server-author-sees = Quien hizo el juego ve las líneas que el juego no entiende, pero no quién las escribió.
server-play-deleted = Esta partida se ha borrado.
server-guest = Visitante
server-by-author = De { $author }
server-trial = Esta es una prueba solo tuya, que no cambia nada en la zona. Para volver a construir: abandonar
server-newer-version = Hay una versión más nueva de este juego. Tu partida conserva la suya hasta que reinicies.
server-hidden-name = Alguien
server-the-host = la casa
server-guest-cannot-save = Ahora mismo no se puede guardar el juego. Vuelve a abrir el enlace más tarde.
server-guest-farewell = Adiós. Tu avance queda guardado: abre el mismo enlace para seguir.
server-ask-play = ¿A qué quieres jugar? Escribe juegos para ver la lista.
server-shelf-empty = La estantería está vacía. Para poner un juego: @publish
server-shelf-no-match = Ningún juego de la estantería tiene esas palabras.
server-shelf-built-in = Incluidos
server-shelf-game = { $title }, de { $author }
server-shelf-remix = { $title }, de { $author }, a partir de { $source }
server-shelf-lost = Perdiste{ $with ->
    [0] { "" }
    *[other] { " " }con { AND($with) }
}.
server-shelf-begun = Llevas { $moves } { $moves ->
    [one] jugada
    *[other] jugadas
}{ $with ->
    [0] { "" }
    *[other] { " " }con { AND($with) }
}.
server-shelf-won = Lo has ganado.
server-shelf-counts = Partidas: { $played }. Terminadas: { $finished }.
server-shelf-invited = { $name } te ha invitado:

## When a script cannot run

server-type-it-yourself = Un enlace o un guion no pueden hacer eso por ti. Si quieres, escríbelo tú.
server-area-voice = (esta zona)

## Tells, channels and mail

server-ask-tell = ¿A quién, y qué?
server-ask-reply = ¿Responder qué?
server-ask-chat = ¿Qué dices en el canal?
server-ask-join = ¿A qué canal te unes?
server-ask-unignore = ¿A quién vuelves a oír?
server-no-tell-yet = Nadie te ha dicho nada todavía.
server-not-playing = { $name } no está jugando ahora. Podrías escribirle: correo { $name } ...
server-tell = En privado dices a { $name }: { $speech }
server-tell-opening = { $name } te dice en privado:
server-heading-channel = Canal
server-heading-joined = Estás
server-channels-too-many = Puedes estar en { $most } canales como mucho.
server-channel-joined = Te unes al canal { $name }.
server-not-on-channel = No estás en ese canal.
server-channel-left = Dejas el canal { $name }.
server-no-channel = No hay ningún canal llamado { $name }. Para crearlo: unirse { $name }
server-channel-silent = En ese canal no se ha dicho nada.
server-ignore-self = No puedes ignorarte.
server-ignore-too-many = Puedes ignorar a { $most } jugadores como mucho.
server-ignoring = { $ignored ->
    [0] No ignoras a nadie
    *[other] Ignoras a { AND($ignored) }
}.
server-words-missing = Escribe también las palabras.
server-too-long = Eso pasa del límite de { $most } caracteres.
server-ask-report = ¿Qué quieres denunciar?
server-no-such-letter = No tienes ninguna carta con ese número.
server-letter-deleted = A la papelera.
server-no-mail = No tienes correo.
server-letter = { $number }. De { $name }, { $time }
server-letter-new = { $number }. De { $name }, { $time } (nueva)
server-letters-unread = { $name } aún tiene { $count } cartas tuyas sin leer.
server-mailbox-full = El buzón de { $name } está lleno.
server-letter-came = Tienes una carta de { $name }. Para leerla: correo
server-letter-sent = Tu carta va de camino a { $name }.
server-reports-waiting = La administración aún tiene { $count } denuncias tuyas pendientes.
server-report-filed = Gracias. La administración verá tu denuncia.
server-no-such-player = No hay ningún jugador que se llame «{ $name }».

## The shelf of games in the browser

server-page-close = Cerrar
server-page-search-games = Buscar juegos
server-page-no-such-game = Ningún juego tiene esas palabras.
server-page-previous = Anterior
server-page-next = Siguiente
server-page-place = Página { $page } de { $pages }, { $total } en total
server-page-built-in = Incluido
server-page-author = De { $author }
server-page-author-of-remix = De { $author }, a partir de { $source }
server-page-counts = Partidas: { $played }. Terminadas: { $finished }.
server-page-begun = Llevas { $moves } { $moves ->
    [one] jugada
    *[other] jugadas
}.
server-page-begun-with = Llevas { $moves } { $moves ->
    [one] jugada
    *[other] jugadas
} con { $friends }.
server-page-won = Lo has ganado.
server-page-lost = Perdiste.
server-page-lost-with = Perdiste con { $friends }.
server-page-play = Jugar
server-page-carry-on = Continuar
server-page-play-alone = Jugar en solitario
server-page-join = Unirse a { $friend }
server-page-with-friends = Con amigos
server-page-names = Nombres, separados por comas
server-page-other-names = Otros nombres, separados por comas
server-page-invite = Invitar y jugar
server-page-choose-friend = Elige al menos a una persona.
server-page-remix = Versionar

## The browser's words about an account

server-page-password-waiting = En espera: tu contraseña
server-page-password-not-sent-yet = Aún sin enviar: tu contraseña
server-page-password-not-sent = Tu contraseña no se ha enviado.
server-page-log-out = Salir del mundo

## When a link or a connection does not work

server-no-game-here = Aquí no hay ningún juego
server-link-not-allowed = Este enlace aún no funciona. Antes tiene que autorizarlo quien administra el servidor.
server-shut-down-for-now = El servidor está cerrado por ahora. Vuelve más tarde.
server-too-many-guests = Hay tantos visitantes jugando que no cabe nadie más. Vuelve a intentarlo más tarde.
server-taken-over = Otra conexión ha tomado el control de tu personaje.
server-other-window = Has continuado en otra ventana.
