### Finnish. It is model-written, and no native speaker has checked it. The manual's page on languages explains this file.

## Forms of a name. Finnish has no articles. An object's `plural` is the form that follows a number, such as kolikkoa.

-a = { $count ->
    [1] { $name }
    *[other] { $count } { $plural }
}
-the = { A($noun) }
-counted = { A($noun) }
# These agree with a name such as sakset, whose gender is set to neuter-plural.
-on = { $noun ->
    [neuter-plural] ovat
    *[other] on
}
-ei = { $noun ->
    [neuter-plural] eivät
    *[other] ei
}

## Forms of an exit

-where = { $name ->
    [north] pohjoisessa
    [south] etelässä
    [east] idässä
    [west] lännessä
    [up] ylhäällä
    [down] alhaalla
    [northeast] koillisessa
    [northwest] luoteessa
    [southeast] kaakossa
    [southwest] lounaassa
    [in] sisäpuolella
    [out] ulkopuolella
    *[other] kohdassa { $name }
}
-towards = { $name ->
    [north] pohjoiseen
    [south] etelään
    [east] itään
    [west] länteen
    [up] ylös
    [down] alas
    [northeast] koilliseen
    [northwest] luoteeseen
    [southeast] kaakkoon
    [southwest] lounaaseen
    [in] sisään
    [out] ulos
    *[other] reittiä { $name }
}
-from = { $name ->
    [north] pohjoisesta
    [south] etelästä
    [east] idästä
    [west] lännestä
    [up] ylhäältä
    [down] alhaalta
    [northeast] koillisesta
    [northwest] luoteesta
    [southeast] kaakosta
    [southwest] lounaasta
    [in] sisältä
    [out] ulkoa
    *[other] reittiä { $name }
}

## Lists

-comma = { ", " }
-and = { " ja " }
-or = { " tai " }

## Rules for names

grammar-noun-comes = last
grammar-ending-plural = nen>sta, as>asta, us>usta, is>ista, es>esta, ys>ystä, äs>ästä, in>inta, aa>aata, uu>uuta, yö>yötä,
    a>aa, o>oa, u>ua, ä>ää, ö>öä, y>yä, e>etta, i>ia, >ia
grammar-an-before = ,
grammar-article-a = ,
grammar-article-an = ,
grammar-article-some = ,
grammar-article-the = ,
grammar-ending-inflected = a, ta, tta, n, t, ssa, sta, lla, lta, lle, na, ksi, an, en, in, on, un, yn, han, hen, hin, hon, hun,
    seen, siin, ja, ia, ita, jen, ien, iden, issa, ista, illa, ilta, ille, ihin, ni, si, ani
grammar-stem-changes = yes
grammar-ending-feminine-plural = ,
grammar-ending-masculine-plural = ,
grammar-ending-feminine = ,
grammar-ending-neuter = ,
grammar-ending-masculine = ,
grammar-article-feminine-plural = ,
grammar-article-masculine-plural = ,
grammar-article-feminine = ,
grammar-article-neuter = ,
grammar-article-masculine = ,
grammar-ending-pronoun = ,
grammar-ending-adverb = sti
grammar-qualities = iso, isoa, ison, suuri, suurta, suuren, pieni, pientä, pienen, vanha, vanhaa, vanhan, uusi, uutta, uuden,
    kuuma, kuumaa, kuuman, lämmin, lämmintä, ruosteinen, ruosteista, nukkuva, nukkuvaa, toinen, toista, yksi, yhden, vähän
grammar-official = kertoo vain sinulle, kuiskaa sinulle, saa yksityisviestisi, sinulle on kirje, sinut on mykistetty
grammar-password = salasana
