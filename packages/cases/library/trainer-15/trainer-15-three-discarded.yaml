format: 1
title:
  de: Drei Karten gedrückt, nach acht Stichen entdeckt
  en: Three cards discarded, found after eight tricks
description:
  de: >-
    Mittelhand bekommt das Spiel bei 27 und drückt aus Versehen drei Karten. Das kommt erst heraus, als ihr nach acht
    Stichen eine Karte fehlt. Die Gegenpartei hat da bereits 92 Augen und möchte Schneider anschreiben.
  en: >-
    Middlehand gets the game at 27 and discards three cards by mistake. It comes out only when he is a card short after
    eight tricks. By then the defenders have 92 card points, and they want Schneider written down.
source:
  de: Regeltrainer, Frage 15
  en: Regeltrainer, question 15
topics: [skat, announcement, scoring]
provenance: { outcome: derived }
edition: 2022
start: { declarer: middlehand, bid: 27 }
events:
  - { type: pick-up-skat, by: middlehand }
  - type: discard
    by: middlehand
    count: 3
    note:
      de: Mittelhand legt drei Karten weg statt zwei.
      en: Middlehand puts away three cards instead of two.
  - { type: announce, by: middlehand, game: unknown }
  - type: skip
    to: 8
    points: { defenders: 92 }
    note:
      de: Acht Stiche sind gespielt, die Gegenpartei hat 92 Augen.
      en: Eight tricks are played, and the defenders have 92 card points.
  - type: object
    by: forehand
    note:
      de: Jetzt fällt die fehlende Karte auf.
      en: Now the missing card is noticed.
expect: { verdict: lost, level: simple }
