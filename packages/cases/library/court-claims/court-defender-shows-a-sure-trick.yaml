format: 1
title:
  de: Ein Gegenspieler zeigt den Stich, der zu 60 Augen reicht
  en: A defender shows the trick that makes 60
description:
  de: >-
    Nach sieben Stichen eines Grands hat die Gegenpartei 58 Augen. Mittelhand deckt ihre Karten auf, darunter den
    Kreuz-Buben, und erklärt das Spiel für entschieden. Alle restlichen Stiche macht sie nicht. Die Karten und Augen
    haben wir gewählt. Die Regel für aufgedeckte Karten eines Gegenspielers wurde 2022 neu gefasst.
  en: >-
    After seven tricks of a Grand the defenders have 58 card points. Middlehand faces his cards, among them the jack of
    clubs, and declares the game decided. He will not take all the remaining tricks. We chose the cards and the card
    points. The rule on a defender who faces his cards was reworded in 2022.
source:
  de: Skatgericht, Streitfall 136
  en: Skatgericht, Streitfall 136
topics: [claims]
provenance: { outcome: court }
edition: 2006
start: { declarer: forehand, game: grand, matadors: without 1 }
events:
  - type: skip
    to: 7
    points: { defenders: 58 }
    lead: forehand
    cards: { forehand: SJ HA HT, middlehand: CJ H8 H7 }
    note:
      de: Die Gegenpartei hat 58 Augen, Mittelhand hält den Kreuz-Buben.
      en: The defenders have 58 card points, and Middlehand holds the jack of clubs.
  - type: show-cards
    by: middlehand
    claim: { win: true }
    note:
      de: "Mittelhand deckt auf: Ihr Bube genüge."
      en: "Middlehand faces his cards: his jack is enough, he says."
expect: { verdict: lost, level: simple, score: -96 }
