format: 1
title:
  de: Nur ein Stich zugestanden, Mittelhand ist Kreuz frei
  en: Only one trick granted, and Middlehand has no club
description:
  de: >-
    Hinterhand sagt Grand an, zeigt gleich ihr Blatt und erklärt, die Gegner machten einen einzigen Stich und blieben
    Schneider. Gefragt war, was gilt, wenn Vorhand Kreuz ausspielt, Mittelhand mit dem Karo-Buben sticht und später noch
    ein Herzstich folgt. Bis auf Kreuz-7 und Karo-Bube haben wir die Karten der Gegenspieler und den Skat gewählt.
  en: >-
    Rearhand announces Grand, shows his hand straight away and states that the defenders take a single trick and stay in
    Schneider. The court was asked what applies if Forehand leads a club, Middlehand trumps with the jack of diamonds,
    and a heart trick follows later. Apart from the seven of clubs and that jack, we chose the defenders' cards and the
    skat.
source:
  de: SkGE 391-2007
  en: SkGE 391-2007
topics: [claims]
provenance: { outcome: court, overtaken: true }
edition: 2006
cards:
  # apart from C7 and DJ, the defenders' cards and the skat are our choice
  forehand: C8 C7 SA ST SK HT HK DA DT DK
  middlehand: DJ SQ S9 HQ H9 H8 DQ D9 D8 D7
  rearhand: CJ SJ HJ CA CT CK CQ C9 HA H7
  skat: S8 S7
start: { declarer: rearhand, game: grand }
events:
  - type: show-cards
    by: rearhand
    claim: { gives: 1, level: schneider }
    note:
      de: "Hinterhand zeigt ihr Blatt: ein Stich für die Gegner, und Schneider."
      en: "Rearhand shows his hand: one trick for the defenders, and Schneider."
expect: { verdict: lost, level: simple, score: -192, clauses: [4.3.4] }
