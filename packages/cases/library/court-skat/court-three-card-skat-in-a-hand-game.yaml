format: 1
title:
  de: Handspiel mit drei Karten im Skat
  en: A Hand game with three cards in the skat
description:
  de: >-
    Der Kartengeber legt drei Karten in den Skat und gibt Hinterhand nur neun. Das bemerkt niemand, bis Vorhand Herz
    Hand angesagt hat. Sie hält den Kreuz-Buben, der Pik-Bube liegt im Skat. Fraglich ist, ob er für die Spitzen zählt.
    Die Karten haben wir gewählt; die Entscheidung kennen wir nur aus zweiter Hand.
  en: >-
    The dealer puts three cards in the skat and gives Rearhand only nine. Nobody notices until Forehand has announced
    Hearts Hand. He holds the jack of clubs, and the jack of spades is in the skat. The question is whether it counts as
    a matador. We chose the cards; we know the decision only at second hand.
source:
  de: Skatgericht zu ISkO 3.2.9, wiedergegeben auf skatblog.com
  en: Skatgericht on ISkO 3.2.9, as reported on skatblog.com
topics: [skat, dealing, scoring]
provenance: { outcome: derived }
edition: 2006
table: 4
cards:
  forehand: CJ
  skat: SJ
  defenders: HJ
events:
  - type: wrong-count
    by: dealer
    counts: { rearhand: 9, skat: 3 }
    note:
      de: Drei Karten im Skat, neun bei Hinterhand. Noch merkt es keiner.
      en: Three cards in the skat, nine with Rearhand. Nobody notices yet.
  - { type: auction, declarer: forehand, bid: 18 }
  - { type: announce, by: forehand, game: hearts hand }
  - type: object
    by: forehand
    note:
      de: Nach der Ansage fällt die Kartenzahl auf.
      en: After the announcement the count is noticed.
expect: { verdict: won, score: 30, clauses: [3.2.9] }
