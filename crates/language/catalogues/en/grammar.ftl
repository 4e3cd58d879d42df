### English. The manual's page on languages explains this file.

## Forms of a name
##
## A message writes THE($item) to use the term -the, and so for any other term. A term has $name, $plural, $count and
## $article, and $noun is the name or the plural by the count. A choice by $noun can use [one], [plural], [feminine],
## [feminine-plural] and so on. A thing's name gets a capital where it begins a sentence.

# "a lamp", or "3 coins".
-a = { $count ->
    [1] { $article ->
        *[a] a { $name }
        [an] an { $name }
        [none] { $name }
        [some] some { $name }
        [the] the { $name }
    }
    *[other] { $count } { $plural }
}
# "the lamp", or "the coins".
-the = { $count ->
    [1] { $article ->
        [none] { $name }
        *[other] the { $name }
    }
    *[other] the { $plural }
}
# "the lamp", or "3 coins".
-counted = { $count ->
    [1] { THE($noun) }
    *[other] { $count } { $plural }
}

## Forms of an exit. Its name is a direction in English, or else the name that its builder gave it.

# Where it lies.
-where = { $name ->
    [north] to the north
    [south] to the south
    [east] to the east
    [west] to the west
    [up] above
    [down] below
    [northeast] to the northeast
    [northwest] to the northwest
    [southeast] to the southeast
    [southwest] to the southwest
    [in] leading in
    [out] leading out
    *[other] at the { $name }
}
# What follows "goes".
-towards = { $name ->
    [north] north
    [south] south
    [east] east
    [west] west
    [up] up
    [down] down
    [northeast] northeast
    [northwest] northwest
    [southeast] southeast
    [southwest] southwest
    [in] in
    [out] out
    *[other] by the { $name }
}
# What follows "arrives".
-from = { $name ->
    [north] from the north
    [south] from the south
    [east] from the east
    [west] from the west
    [up] from above
    [down] from below
    [northeast] from the northeast
    [northwest] from the northwest
    [southeast] from the southeast
    [southwest] from the southwest
    [in] from inside
    [out] from outside
    *[other] by the { $name }
}

## Lists. AND($items) and OR($items) put these between the things.

-comma = { ", " }
-and = { " and " }
-or = { " or " }

## Rules for names. A lone comma is an empty list.

# The noun of a name such as "gold coin" comes first or last.
grammar-noun-comes = last
# The first rule that fits makes the plural.
grammar-ending-plural = ay>ays, ey>eys, iy>iys, oy>oys, uy>uys, y>ies, s>ses, x>xes, z>zes, ch>ches, sh>shes, >s
grammar-an-before = a, e, i, o, u
# A title that starts with one of these gets no second article.
grammar-article-a = a
grammar-article-an = an
grammar-article-some = some
grammar-article-the = the
# A player may type a name with one of these after it.
grammar-ending-inflected = s, es, 's
# With yes, the end of the name itself may change before such an ending.
grammar-stem-changes = no
# These guess the gender of an object that has none set.
grammar-ending-feminine-plural = ,
grammar-ending-masculine-plural = ,
grammar-ending-feminine = ,
grammar-ending-neuter = ,
grammar-ending-masculine = ,
# These show the gender of a detail, where the room's text has one before it.
grammar-article-feminine-plural = ,
grammar-article-masculine-plural = ,
grammar-article-feminine = ,
grammar-article-neuter = ,
grammar-article-masculine = ,
# A pronoun that is joined to its verb, as in Spanish "cógelo".
grammar-ending-pronoun = ,
grammar-ending-adverb = ly
# These are passed over beside a name.
grammar-qualities = big, small, little, large, great, huge, tiny, giant, old, new, long, short, tall, heavy, hot, warm, cold,
    wooden, metal, rusty, dusty, shiny, dirty, nice, poor, good, fresh, front, main, other, first, last, top, sleeping,
    locked, closed, dark, broken, stupid, strange, whole, same, nearest

# A builder's line that has one of these is marked as the area's. An underscore is a blank.
grammar-official = _tells you, _whispers to you, you tell_, you have a letter, you are muted, you are banned
grammar-password = password
