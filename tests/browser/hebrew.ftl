# A part of a catalogue in Hebrew, for looking at a page that runs from right to left. It is model-written.

-a = { $name }
-the = { $name }
-and = { " וגם " }

room-title = המקום: { $name }
open = פתחת { $thing }.
exits = יציאות: { $exits }
item-here = יש כאן { $item }.
take-from = לקחת { $item } מתוך { $container }.
take = לקחת { $item }.

words-north = צפונה
words-south = דרומה
words-look = הבט
command-get = קח { $name }
command-open = פתח { $name }
command-look = הבט { $name }
command-help = עזרה

phrases =
    קח <thing> = get <thing>
    פתח <thing> = open <thing>
    הבט ... = look ...

page-story = סיפור
page-around = סביבה
page-games = משחקים
page-menu = תפריט
page-command = פקודה
page-what-do-you-do = מה עושים?
page-send = שלח
page-look = הבט
page-help = עזרה
page-who = מי כאן
page-undo = בטל
page-here = כאן
page-carrying = ברשותך
page-nothing = כלום.
page-is-closed = סגור
page-is-inside = בפנים
page-do-get = קח
page-do-drop = הנח
page-do-use = השתמש
page-do-open = פתח
page-do-close = סגור
page-do-put-in = הכנס
page-moves = { $moves ->
    [0] אין מהלכים
    [one] מהלך אחד
    [two] שני מהלכים
    *[other] { $moves } מהלכים
}
page-not-sent-yet = טרם נשלח: { $line }
page-reconnecting = מתחבר מחדש…
page-opening = </script><b>פותח את המשחק…
