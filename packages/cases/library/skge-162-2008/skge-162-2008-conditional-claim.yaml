format: 1
title:
  de: Der Rest, falls die Zehn blank sitzt
  en: The rest is his if the ten is bare
description:
  de: >-
    Der Alleinspieler kürzt seinen Grand nach sechs Stichen ab, knüpft das aber an eine Bedingung: Sitzt die Pik-10
    blank, gehören ihm alle übrigen Stiche. Zu einer solchen Formulierung rät das Gericht. Sitzplätze, Spitzen und Augen
    haben wir gewählt.
  en: >-
    The declarer cuts his Grand short after six tricks, but on a condition: if the ten of spades is bare, all the
    remaining tricks are his. The court advises such a wording. We chose the seats, the matadors and the card points.
source:
  de: SkGE 162-2008, vom Gericht empfohlene Formulierung
  en: SkGE 162-2008, the wording that the court advises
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
    claim: { gives: 0, if: { seat: middlehand, suit: spades, max: 1 } }
    note:
      de: Vorhand legt auf und beansprucht den Rest, falls die Zehn blank sitzt.
      en: Forehand lays down and claims the rest, provided that the ten is bare.
expect: { verdict: won, level: schneider, score: 96 }
