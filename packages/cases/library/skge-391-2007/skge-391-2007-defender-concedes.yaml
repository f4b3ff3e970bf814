format: 1
title:
  de: Nur ein Stich zugestanden, Vorhand gibt sofort auf
  en: Only one trick granted, and Forehand gives up at once
description:
  de: >-
    Hinterhand zeigt mit der Grandansage ihr Blatt und erklärt, die Gegner machten einen einzigen Stich und blieben
    Schneider. Vorhand gibt ohne Prüfung auf. So trug es sich am Tisch zu; das Gericht hat aber nur die Frage
    beantwortet, was ohne die Aufgabe gegolten hätte.
  en: >-
    Announcing Grand, Rearhand shows his hand and states that the defenders take a single trick and stay in Schneider.
    Forehand gives up without checking. This is what happened at the table, but the court answered only what would have
    applied without the concession.
source:
  de: SkGE 391-2007, wie es am Tisch geschah
  en: SkGE 391-2007, as it happened
topics: [claims, concession]
provenance: { outcome: derived, variant: true, overtaken: true }
edition: 2006
cards:
  rearhand: CJ SJ HJ CA CT CK CQ C9 HA H7
start: { declarer: rearhand, game: grand }
events:
  - type: show-cards
    by: rearhand
    claim: { gives: 1, level: schneider }
    note:
      de: "Hinterhand zeigt ihr Blatt: ein Stich für die Gegner, und Schneider."
      en: "Rearhand shows his hand: one trick for the defenders, and Schneider."
  - type: concede
    by: forehand
    note:
      de: Vorhand gibt auf, ohne nachzurechnen.
      en: Forehand gives up without working it out.
expect: { verdict: won, basis: derived }
