format: 1
title:
  de: Nur ein Stich zugestanden, der Kartensitz ist unbekannt
  en: Only one trick granted, the defenders' cards unknown
description:
  de: >-
    Hinterhand zeigt mit der Grandansage ihr Blatt und erklärt, die Gegner machten einen einzigen Stich und blieben
    Schneider. Wie deren Karten sitzen, weiß niemand mehr. Den Skat haben wir gewählt.
  en: >-
    Announcing Grand, Rearhand shows his hand and states that the defenders take a single trick and stay in Schneider.
    Nobody recalls how their cards lay. We chose the skat.
source:
  de: SkGE 391-2007, unsere Abwandlung
  en: SkGE 391-2007, our variant
topics: [claims]
provenance: { outcome: derived, variant: true, overtaken: true }
edition: 2006
cards:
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
expect: { status: depends, undetermined: [verdict] }
