format: 1
title:
  de: Nur ein Stich zugestanden, beide Gegenspieler haben Kreuz
  en: Only one trick granted, and both defenders have a club
description:
  de: >-
    Hinterhand zeigt mit der Grandansage ihr Blatt und erklärt, die Gegner machten einen einzigen Stich und blieben
    Schneider. Jeder Gegenspieler hat eine Kreuzkarte, der Karo-Bube sitzt bei Vorhand. Die Karten der Gegenspieler und
    den Skat haben wir gewählt.
  en: >-
    Announcing Grand, Rearhand shows his hand and states that the defenders take a single trick and stay in Schneider.
    Each defender has one club, and Forehand has the jack of diamonds. We chose the defenders' cards and the skat.
source:
  de: SkGE 391-2007, unsere Abwandlung
  en: SkGE 391-2007, our variant
topics: [claims]
provenance: { outcome: derived, variant: true, overtaken: true }
edition: 2006
cards:
  forehand: DJ C7 SA ST SK HT HK DA DT DK
  middlehand: C8 SQ S9 HQ H9 H8 DQ D9 D8 D7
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
expect: { verdict: won, level: schneider, score: 120 }
