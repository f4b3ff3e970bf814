format: 1
title:
  de: „Das gewinnst du nicht mehr“, wenn der Partner wimmelt
  en: '"You cannot win now", if the partner adds points'
description:
  de: >-
    Die Gegenpartei hat im Grand 48 Augen, als Mittelhand dem Alleinspieler sagt, er könne nicht mehr gewinnen. Ihr
    Kreuz-Bube reicht dafür nur, wenn der Partner die Karo-10 dazugibt. Die Karten und Augen haben wir gewählt; die
    Entscheidung kennen wir nur aus zweiter Hand.
  en: >-
    The defenders have 48 card points in a Grand when Middlehand tells the declarer that he can no longer win. His jack
    of clubs is enough only if his partner adds the ten of diamonds. We chose the cards and the card points; we know the
    decision only at second hand.
source:
  de: Regelfrage auf reizende-buben.de, Abwandlung
  en: A rules question on reizende-buben.de, a variant
topics: [conduct]
provenance: { outcome: derived, variant: true }
edition: 2022
start: { declarer: forehand, game: grand, matadors: without 1 }
events:
  - type: skip
    to: 7
    points: { defenders: 48 }
    lead: forehand
    cards: { forehand: SJ HA HT, middlehand: CJ H8 H7, rearhand: DT D8 D7 }
  - type: remark
    by: middlehand
    kind: sure-win
    note:
      de: Mittelhand sagt, das Spiel sei nicht mehr zu gewinnen.
      en: Middlehand says that the game can no longer be won.
  - type: object
    by: forehand
    note:
      de: Der Alleinspieler macht Kartenverrat geltend.
      en: The declarer complains that cards were betrayed.
expect: { verdict: won, level: simple, score: 48 }
