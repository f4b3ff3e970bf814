format: 1
title:
  de: Der Kartengeber legt drei Karten auf den falschen Stapel
  en: The dealer puts three cards on the wrong pile
description:
  de: >-
    Der Kartengeber wirft den letzten Wurf von Hinterhand auf die Karten von Mittelhand. Vorhand nimmt ihr Blatt auf.
    Noch vor dem Reizen beanstandet Hinterhand, dass sie nur sieben Karten hat.
  en: >-
    The dealer drops Rearhand's last packet on Middlehand's cards. Forehand takes up his hand. Before the auction
    Rearhand objects that he has only seven cards.
source:
  de: SkGE 284-2007, Fall 2, Abwandlung des Gerichts
  en: SkGE 284-2007, case 2, the court's variant
topics: [dealing]
provenance: { outcome: court, variant: true }
edition: 2006
table: 4
events:
  - type: wrong-count
    by: dealer
    counts: { middlehand: 13, rearhand: 7 }
    note:
      de: Der Kartengeber gibt Mittelhand 13 Karten und Hinterhand 7.
      en: The dealer gives Middlehand 13 cards and Rearhand 7.
  - { type: take-up-hand, by: forehand }
  - type: object
    by: rearhand
    note:
      de: Hinterhand meldet es vor dem Reizen.
      en: Rearhand reports it before the auction.
expect: { verdict: redeal, clauses: [3.2.9] }
