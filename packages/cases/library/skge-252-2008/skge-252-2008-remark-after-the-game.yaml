format: 1
title:
  de: Die Bemerkung über drei Buben fällt erst nach dem Spiel
  en: The remark about three jacks comes after the game
description:
  de: >-
    Hinterhand spielt bei 144 einen Grand Hand ohne Buben bis zum letzten Stich. Erst danach spricht Mittelhand von
    ihren drei Buben. Die Augen haben wir gewählt und die Punktzahl daraus errechnet.
  en: >-
    Rearhand plays a Grand Hand without a jack, bid to 144, to the last trick. Only then does Middlehand speak of his
    three jacks. We chose the card points, and worked out the score from them.
source:
  de: SkGE 252-2008, Abwandlung des Gerichts
  en: SkGE 252-2008, the court's variant
topics: [conduct]
provenance: { outcome: court, variant: true }
edition: 2006
cards:
  forehand: CJ
  middlehand: SJ HJ DJ
start: { declarer: rearhand, bid: 144, game: grand hand }
events:
  # the points are our choice
  - type: skip
    to: 10
    points: { defenders: 70 }
    note:
      de: Alle zehn Stiche sind gespielt, die Gegenpartei hat 70 Augen.
      en: All ten tricks are played, and the defenders have 70 card points.
  - type: remark
    by: middlehand
    kind: hint
    note:
      de: Jetzt spottet Mittelhand über die Reizung.
      en: Now Middlehand jeers at the bidding.
expect: { verdict: lost, score: -288 }
