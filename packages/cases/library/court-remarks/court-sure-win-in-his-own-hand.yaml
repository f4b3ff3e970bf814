format: 1
title:
  de: „Das gewinnst du nicht mehr“, mit dem Kreuz-Buben in der Hand
  en: '"You cannot win now", with the jack of clubs in hand'
description:
  de: >-
    Die Gegenpartei hat im Grand 58 Augen, als Mittelhand dem Alleinspieler sagt, er könne nicht mehr gewinnen. Sie
    selbst hält den Kreuz-Buben. Die Karten und Augen haben wir gewählt; die Entscheidung kennen wir nur aus zweiter
    Hand.
  en: >-
    The defenders have 58 card points in a Grand when Middlehand tells the declarer that he can no longer win.
    Middlehand himself holds the jack of clubs. We chose the cards and the card points; we know the decision only at
    second hand.
source:
  de: Regelfrage auf reizende-buben.de
  en: A rules question on reizende-buben.de
topics: [conduct]
provenance: { outcome: derived }
edition: 2022
start: { declarer: forehand, game: grand, matadors: without 1 }
events:
  - type: skip
    to: 7
    points: { defenders: 58 }
    lead: forehand
    cards: { forehand: SJ HA HT, middlehand: CJ H8 H7 }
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
expect: { verdict: continue }
