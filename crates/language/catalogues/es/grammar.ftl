### Spanish. It is model-written, and no native speaker has checked it. The manual's page on languages explains this file.

## Forms of a name. See the English catalogue for the values that a term has.

# "una lámpara", or "3 monedas".
-a = { $count ->
    [1] { $article ->
        [none] { $name }
        [the] { THE($noun) }
        [some] { $noun ->
            [feminine-plural] unas { $name }
            [plural] unos { $name }
            *[other] algo de { $name }
        }
        *[a] { $noun ->
            [feminine-plural] unas
            [plural] unos
            [feminine] una
            *[other] un
        } { $name }
    }
    *[other] { $count } { $plural }
}
# "la lámpara", or "las monedas".
-the = { $article ->
    [none] { $noun }
    *[other] { $noun ->
        [feminine-plural] las
        [plural] los
        [feminine] la
        *[other] el
    } { $noun }
}
-counted = { $count ->
    [1] { THE($noun) }
    *[other] { $count } { $plural }
}
# "al cofre", or "a la mesa".
-al = { $article ->
    [none] a { $noun }
    *[other] { $noun ->
        [plural] a { THE($noun) }
        [feminine] a { THE($noun) }
        *[other] al { $noun }
    }
}
# "del cofre", or "de la mesa".
-del = { $article ->
    [none] de { $noun }
    *[other] { $noun ->
        [plural] de { THE($noun) }
        [feminine] de { THE($noun) }
        *[other] del { $noun }
    }
}
# The ending of an adjective, as in cerrad{ O($thing) }.
-o = { $noun ->
    [feminine-plural] as
    [plural] os
    [feminine] a
    *[other] o
}
-esta = { $noun ->
    [plural] están
    *[other] está
}

## Forms of an exit

-where = { $name ->
    [north] al norte
    [south] al sur
    [east] al este
    [west] al oeste
    [up] arriba
    [down] abajo
    [northeast] al noreste
    [northwest] al noroeste
    [southeast] al sureste
    [southwest] al suroeste
    [in] hacia dentro
    [out] hacia fuera
    *[other] en { THE($noun) }
}
-towards = { $name ->
    [up] hacia arriba
    [down] hacia abajo
    *[other] { $article ->
        [none] { WHERE($noun) }
        *[other] por { THE($noun) }
    }
}
-from = { $name ->
    [north] del norte
    [south] del sur
    [east] del este
    [west] del oeste
    [up] de arriba
    [down] de abajo
    [northeast] del noreste
    [northwest] del noroeste
    [southeast] del sureste
    [southwest] del suroeste
    [in] de dentro
    [out] de fuera
    *[other] por { THE($noun) }
}

## Lists

-comma = { ", " }
-and = { " y " }
-or = { " o " }

## Rules for names

grammar-noun-comes = first
grammar-ending-plural = z>ces, ón>ones, ín>ines, án>anes, s>s, a>as, e>es, i>is, o>os, u>us, é>és, á>ás, >es
grammar-an-before = ,
grammar-article-a = un, una
grammar-article-an = ,
grammar-article-some = unos, unas
grammar-article-the = el, la, los, las
grammar-ending-inflected = s, es
grammar-stem-changes = no
grammar-ending-feminine-plural = as, iones, dades
grammar-ending-masculine-plural = os, ores, jes, ones
grammar-ending-feminine = a, ión, dad, tad, tud, umbre, llave, torre, nieve, luz, pared, flor, mano, calle, noche, gente, leche,
    fuente, nube, nave, carne, piel, red, cruz, voz, sal, miel, imagen, serpiente
grammar-ending-neuter = ,
grammar-ending-masculine = ,
grammar-article-feminine-plural = las, unas
grammar-article-masculine-plural = los, unos
grammar-article-feminine = la, una
grammar-article-neuter = ,
grammar-article-masculine = el, un, del, al
grammar-ending-pronoun = lo, la, los, las, le
grammar-ending-adverb = mente
grammar-qualities = grande, gran, pequeño, pequeña, enorme, viejo, vieja, nuevo, nueva, largo, larga, pesado, pesada, caliente,
    frío, fría, oxidado, oxidada, sucio, sucia, bonito, bonita, otro, otra, principal, dormido, dormida, cerrado, cerrada
grammar-official = te dice en privado, _te susurra, en privado dices a, tienes una carta, tienes prohibido hablar
grammar-password = contraseña
