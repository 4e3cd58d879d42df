### The browser's own words for playing, in Spanish. It is model-written.

## The bar at the top

page-views = Vistas
page-story = Historia
page-around = Entorno
page-games = Juegos
page-menu = Menú
page-reconnecting = Reconectando…
page-unread = { $count } sin leer
page-something-happened = Ha pasado algo

## The story and the command box

page-story-so-far = La historia hasta ahora
page-what-happens = Lo que ocurre
page-more-below = Sigue abajo ↓
page-things-to-try = Cosas que puedes probar
page-quick-buttons = Salidas y órdenes habituales
page-command = Orden
page-what-do-you-do = ¿Qué haces?
page-send = Enviar
page-sound = Sonido
page-copy-draft = Copiar al cuadro de órdenes
page-look = Mirar
page-who = Jugadores
page-help = Ayuda
page-undo = Deshacer
page-play-again = Volver a jugar
page-leave = Abandonar
page-stop-trying = Dejar de probar
page-answer-first = Hay una pregunta pendiente. Respóndela primero.
page-leave-game-first = Eso es para después del juego. Sal de él primero.

## Lines that have not reached the server. $line is what the player typed.

page-waiting = En espera: { $line }
page-not-sent-yet = Aún sin enviar: { $line }
page-not-sent = No se ha enviado: { $line }
page-probably-not-sent = Puede que no se haya enviado: { $line }
page-more-waiting = y { $count } más
page-send-it = Enviarla
page-drop-it = Descartarla
page-missed = Mientras no estabas han pasado más cosas de las que se han podido guardar.
page-offline = Ahora mismo no tienes conexión. Vuelve a intentarlo en un momento.
page-answer-lost = La conexión se ha cortado antes de llegar la respuesta, así que no se sabe si se ha hecho.

## Around

page-around-you = A tu alrededor
page-map = Mapa de los lugares cercanos a { $room }. La orden { $command } lo describe con palabras.
page-exits = Salidas
page-so-far = Hasta ahora
page-health = Salud
page-standing = { $level }, { $experience } de experiencia
page-moves = { $moves } { $moves ->
    [one] jugada
    *[other] jugadas
}
page-points-and-moves = { $points } { $points ->
    [one] punto
    *[other] puntos
} en { $moves } { $moves ->
    [one] jugada
    *[other] jugadas
}
page-here = Aquí
page-details = Detalles que puedes mirar
page-too-dark = Está demasiado oscuro para ver. Necesitas una luz.
page-only-you = Solo tú.
page-carrying = Llevas
page-nothing = Nada.

## Remarks beside a name. Each stands beside names of any gender and number.

page-is-player = está jugando
page-is-open = paso libre
page-is-closed = sin abrir
page-is-locked = con llave
page-is-worn = en uso
page-is-wielded = en la mano
page-is-inside = dentro
page-is-on-top = encima

## The small buttons beside a name

page-do-get = tomar
page-do-drop = soltar
page-do-use = usar
page-do-open = abrir
page-do-close = cerrar
page-do-lock = echar la llave
page-do-unlock = abrir con llave
page-do-eat = comer
page-do-drink = beber
page-do-turn-on = encender
page-do-turn-off = apagar
page-do-wear = ponerse
page-do-wield = empuñar
page-do-remove = quitarse
page-do-put-in = meter
page-do-put-on = poner encima
page-do-give = dar
page-do-give-to = dar a { $person }

## What a button types, besides the command- messages of play. An area's own wording of these is shown, and never typed.

command-who = jugadores
command-drop = soltar { $name }
command-close = cerrar { $name }
command-lock = bloquear { $name }
command-turn-off = apagar { $name }
command-remove = quitarse { $name }
command-get-from = sacar { $name } de { $container }
command-put-in = meter { $name } en { $container }
command-put-on = poner { $name } sobre { $container }

## The menu

page-theme = Tema
page-theme-auto = El de mi dispositivo
page-theme-light = Claro
page-theme-dark = Oscuro
page-size = Tamaño del texto
page-size-small = Pequeño
page-size-medium = Mediano
page-size-large = Grande
page-sound-in-games = Sonido en los juegos
page-screen-reader = Lector de pantalla: dibujos descritos y juegos línea a línea
page-key-tab = Tab
page-key-page-up = Re Pág
page-keys = En el cuadro de órdenes, { $up } y { $down } recuperan lo que has escrito, { $tab } completa una palabra y
    { $back } vuelve al texto anterior. Escribe { $help } para conocer las órdenes.
page-done = Listo
page-restart = Reiniciar el juego

## The page of a game's link

page-opening = Abriendo el juego…
page-unreachable = Ahora mismo no hay conexión con el juego. Seguimos intentándolo…
page-try-again = Volver a intentarlo
page-progress-kept = Tu avance queda guardado.
page-carry-on-playing = Seguir jugando
