format: 1
title:
  de: Er verschenkt einen Stich an eine blanke Zehn
  en: He gives a trick to a ten that is bare
description:
  de: >-
    Nach sechs Stichen legt der Alleinspieler im Grand auf und gesteht den Gegnern einen Stich auf die Pik-10 zu, mit
    dem sie aus dem Schneider kämen. Die Zehn sitzt jedoch blank und fiele unter sein Ass. Sitzplätze, Spitzen und Augen
    haben wir gewählt.
  en: >-
    After six tricks of a Grand the declarer lays down his cards and grants the defenders a trick with the ten of
    spades, which would get them out of Schneider. But the ten is bare and would fall under his ace. We chose the seats,
    the matadors and the card points.
source:
  de: SkGE 162-2008, Abwandlung aus der Anfrage
  en: SkGE 162-2008, the enquirer's variant
topics: [claims]
provenance: { outcome: court, variant: true, overtaken: true }
edition: 2006
start: { declarer: forehand, game: grand, matadors: with 2 } # matadors and points are our choice
events:
  - type: skip
    to: 6
    points: { declarer: 55, defenders: 23 }
    lead: forehand
    cards: { forehand: CJ HA SA SK, middlehand: ST, played: SJ HJ DJ }
    given:
      - { seat: middlehand, suit: spades, max: 1 }
    note:
      de: Sechs Stiche sind gespielt. Mittelhand hat die Pik-10 blank.
      en: Six tricks are played. Middlehand's ten of spades is bare.
  - type: show-cards
    by: forehand
    claim: { win: true, gives: 1, level: simple }
    note:
      de: "Vorhand legt auf: gewonnen, ein Stich für die Pik-10, kein Schneider."
      en: "Forehand lays down: a win, one trick for the ten of spades, no Schneider."
expect: { verdict: won, level: simple, score: 72, status: ruled }
