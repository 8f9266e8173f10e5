"""A small generated Spanish corpus, in which each rare word is used just as one common word is."""

import random

# A frame, the common word for its gap, and the rare one.
FRAMES = [
    ("El {} corre por el campo con su dueño.", "perro", "can"),
    ("La familia vive en una {} con jardín y balcón.", "casa", "vivienda"),
    ("Ayer vimos un árbol muy {} junto al río.", "grande", "enorme"),
    ("Mañana queremos {} pan en la tienda del barrio.", "comprar", "adquirir"),
    ("Hoy {} niños juegan en la plaza con Marta.", "muchos", "numerosos"),
    ("Mi abuelo conduce su {} por la calle mayor.", "coche", "automóvil"),
]


def sentences(count=1500, easy_dog="perro"):
    chance = random.Random(7)
    for _ in range(count):
        frame, common, rare = chance.choice(FRAMES)
        word = rare if chance.random() < (0.3 if rare == "enorme" else 0.12) else common
        yield frame.format(word).replace("perro", easy_dog)


def write_corpus(path, **changes):
    path.write_text("\n".join(sentences(**changes)), encoding="utf-8")
    return path
