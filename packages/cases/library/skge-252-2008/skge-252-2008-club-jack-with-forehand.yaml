format: 1
title:
  de: Kartenverrat bei 144, der Kreuz-Bube sitzt bei Vorhand
  en: Cards betrayed at 144, with the jack of clubs in Forehand
description:
  de: >-
    Hinterhand bekommt das Spiel bei 144. Vor der Ansage verrät Mittelhand, dass sie drei Buben hat, und Hinterhand
    reklamiert. Den Kreuz-Buben hält Vorhand.
  en: >-
    Rearhand gets the game at 144. Before the announcement Middlehand gives away that he holds three jacks, and Rearhand
    complains. Forehand has the jack of clubs.
source:
  de: SkGE 252-2008, Abwandlung des Gerichts
  en: SkGE 252-2008, the court's variant
topics: [conduct, overbid]
provenance: { outcome: court, variant: true }
edition: 2006
cards:
  forehand: CJ
  middlehand: SJ HJ DJ
start: { declarer: rearhand, bid: 144 }
events:
  - type: remark
    by: middlehand
    kind: hint
    note:
      de: Mittelhand spottet und erwähnt dabei ihre drei Buben.
      en: Middlehand jeers, and mentions his three jacks.
  - type: object
    by: rearhand
    note:
      de: Hinterhand macht Kartenverrat geltend.
      en: Rearhand complains that cards were betrayed.
expect: { verdict: won }
