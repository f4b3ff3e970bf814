format: 1
title:
  de: "Null: König ausgespielt, das Ass in der eigenen Hand"
  en: "Null: he leads a king while holding the ace"
description:
  de: >-
    Im Null Hand ouvert spielt der Alleinspieler den Pik-König aus und hat die einzige höhere Karte selbst. Hinterhand
    gibt auf, bevor der Stich vollständig ist. Die Karten haben wir gewählt.
  en: >-
    In Null Hand ouvert the declarer leads the king of spades and holds the only higher card himself. Rearhand gives up
    before the trick is complete. We chose the cards.
source:
  de: SkGE 181-2008, Abwandlung des Gerichts
  en: SkGE 181-2008, the court's variant
topics: ["null", concession]
provenance: { outcome: court, variant: true }
edition: 2006
cards:
  forehand: SA SK
start: { declarer: forehand, game: null hand ouvert }
events:
  - type: play
    by: forehand
    card: SK
    note:
      de: Vorhand spielt den König aus und behält das Ass.
      en: Forehand leads the king and keeps the ace.
  - type: concede
    by: rearhand
    note:
      de: Hinterhand gibt auf.
      en: Rearhand gives up.
expect: { verdict: lost, score: -118 }
