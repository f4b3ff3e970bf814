format: 1
title:
  de: Er verschenkt einen Stich an eine Zehn, die schon gefallen ist
  en: He gives a trick to a ten that has already gone
description:
  de: >-
    Nach sechs Stichen legt der Alleinspieler im Grand den letzten Buben, Herz-Ass, Pik-Ass und Pik-König auf. Er werde
    gewinnen; die Pik-10 mache noch einen Stich und bringe die Gegner aus dem Schneider. Die Pik-10 ist aber längst
    gespielt. Ein Gegenspieler sieht darin eine falsche Erklärung, der Alleinspieler verlangt nun Schneider. Sitzplatz,
    Spitzen und Augen haben wir gewählt.
  en: >-
    After six tricks of a Grand the declarer lays down the last jack, the ace of hearts and the ace and king of spades.
    He says that he wins, and that the ten of spades takes one more trick and gets the defenders out of Schneider. But
    that ten was played long ago. A defender calls the statement false; the declarer now asks for Schneider. We chose
    the seat, the matadors and the card points.
source:
  de: SkGE 162-2008
  en: SkGE 162-2008
topics: [claims]
provenance: { outcome: court, overtaken: true }
edition: 2006
start: { declarer: forehand, game: grand, matadors: with 2 } # matadors and points are our choice
events:
  - type: skip
    to: 6
    points: { declarer: 55, defenders: 25 }
    lead: forehand
    cards: { forehand: CJ HA SA SK, played: SJ HJ DJ ST }
    note:
      de: Sechs Stiche sind gespielt, die Pik-10 ist schon weg.
      en: Six tricks are played, and the ten of spades has gone.
  - type: show-cards
    by: forehand
    claim: { win: true, gives: 1, level: simple }
    note:
      de: "Vorhand legt auf: gewonnen, ein Stich für die Pik-10, kein Schneider."
      en: "Forehand lays down: a win, one trick for the ten of spades, no Schneider."
expect: { verdict: won, level: simple, score: 72, status: ruled, clauses: [4.3.4] }
