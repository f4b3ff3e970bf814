format: 1
title:
  de: Kartenverrat bei 144, der Kreuz-Bube liegt im Skat
  en: Cards betrayed at 144, with the jack of clubs in the skat
description:
  de: >-
    Hinterhand reizt ohne Buben bis 144 und bekommt das Spiel. Noch vor der Ansage lässt die überbotene Mittelhand
    wissen, dass sie drei Buben hat. Hinterhand verlangt deshalb die Gutschrift von 144 Punkten. Der vierte Bube, der
    Kreuz-Bube, liegt im Skat. Ein bestimmtes Spiel oder eine Punktzahl nennt das Gericht nicht.
  en: >-
    Rearhand, without a jack, bids up to 144 and gets the game. Before the announcement the outbid Middlehand lets it be
    known that he holds three jacks. Rearhand therefore asks to be credited with 144. The fourth jack, the jack of
    clubs, is in the skat. The court names no particular game or score.
source:
  de: SkGE 252-2008
  en: SkGE 252-2008
topics: [conduct, overbid]
provenance: { outcome: court }
edition: 2006
cards:
  middlehand: SJ HJ DJ
  skat: CJ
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
expect: { verdict: lost, clauses: [5.4.3] }
