format: 1
title:
  de: Kartenverrat bei 144, der Herz-Bube liegt im Skat
  en: Cards betrayed at 144, with the jack of hearts in the skat
description:
  de: >-
    Hinterhand bekommt das Spiel bei 144. Vor der Ansage verrät Mittelhand, dass sie drei Buben hat, und Hinterhand
    reklamiert. Der vierte Bube liegt im Skat: Es ist der Herz-Bube.
  en: >-
    Rearhand gets the game at 144. Before the announcement Middlehand gives away that he holds three jacks, and Rearhand
    complains. The fourth jack is in the skat: it is the jack of hearts.
source:
  de: SkGE 252-2008, Abwandlung des Gerichts
  en: SkGE 252-2008, the court's variant
topics: [conduct, overbid, scoring]
provenance: { outcome: court, variant: true }
edition: 2006
cards:
  middlehand: CJ SJ DJ
  skat: HJ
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
expect: { verdict: won, game: grand hand schneider, score: 144, clauses: [4.1.5] }
