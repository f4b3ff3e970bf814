format: 1
title:
  de: Drei Karten im Skat, vor der Aufnahme bemerkt
  en: A three-card skat, found before pick-up
description:
  de: >-
    Nach dem Reizen, aber vor Skataufnahme und Ansage zeigt sich, dass drei Karten in der Mitte liegen und Hinterhand
    nur neun hat. Ein Fehler des Kartengebers ist nicht bekannt. Seit einer Auslegung vom März 2024 wird diese Lage
    anders behandelt.
  en: >-
    After the auction, but before any pick-up or announcement, three cards are found in the middle and only nine with
    Rearhand. No fault of the dealer's is known. Since an interpretation of March 2024 this situation is handled
    differently.
source:
  de: SkGE 257-2008, Abwandlung des Gerichts
  en: SkGE 257-2008, the court's variant
topics: [skat, dealing]
provenance: { outcome: court, variant: true }
edition: 2006
events:
  - type: wrong-count
    counts: { rearhand: 9, skat: 3 }
    note:
      de: Drei Karten im Skat, neun bei Hinterhand.
      en: Three cards in the skat, nine with Rearhand.
  - { type: auction, declarer: middlehand, bid: 23 }
  - type: object
    by: middlehand
    note:
      de: Mittelhand meldet es, ohne den Skat anzurühren.
      en: Middlehand reports it without touching the skat.
expect: { verdict: continue, orders: [redraw-skat], options: [pass-in], clauses: [3.3.10] }
