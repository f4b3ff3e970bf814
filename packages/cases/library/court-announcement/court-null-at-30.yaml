format: 1
title:
  de: Null angesagt bei gereizten 30, dann Herz gewählt
  en: Null announced at a bid of 30, then hearts chosen
description:
  de: >-
    Vorhand hat 30 gehalten und sagt nach dem Drücken einen einfachen Null an. Sie hat den Kreuz-Buben, aber nicht den
    Pik-Buben. Für die Liste nennt sie Herz. Das Beispiel kennen wir nur aus einer fremden Wiedergabe; die Karten und
    die Farbe haben wir gewählt.
  en: >-
    Forehand has held 30, and after discarding announces a plain Null. He has the jack of clubs but not the jack of
    spades. For the list he names hearts. We know the example only from someone else's report; we chose the cards and
    the suit.
source:
  de: Beispiel des Skatgerichts zu ISkO 3.6.2, aus zweiter Hand
  en: The Skatgericht's example for ISkO 3.6.2, at second hand
topics: ["null", overbid, announcement, scoring]
provenance: { outcome: derived }
edition: 2022
cards:
  forehand: CJ
  defenders: SJ
start: { declarer: forehand, bid: 30 }
events:
  - { type: pick-up-skat, by: forehand }
  - { type: discard, by: forehand, count: 2 }
  - type: announce
    by: forehand
    game: "null"
    note:
      de: Vorhand sagt Null an. Gereizt waren 30.
      en: Forehand announces Null. The bid was 30.
  - type: choose-game
    by: forehand
    game: hearts
    note:
      de: Für die Liste nennt Vorhand Herz.
      en: For the list, Forehand names hearts.
expect: { verdict: lost, game: hearts, score: -60, clauses: [3.6.2] }
