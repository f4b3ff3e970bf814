format: 1
title:
  de: "Null: Den Rest der Farbe hat er selbst gedrückt"
  en: "Null: he discarded the rest of the suit himself"
description:
  de: >-
    Im Null ouvert spielt der Alleinspieler eine Farbe aus, von der er sechs Karten hält und die anderen beiden gedrückt
    hat. Mittelhand gibt sofort auf. Die Karten haben wir gewählt.
  en: >-
    In Null ouvert the declarer leads a suit of which he holds six cards and has discarded the other two. Middlehand
    gives up at once. We chose the cards.
source:
  de: SkGE 181-2008, Abwandlung des Gerichts
  en: SkGE 181-2008, the court's variant
topics: ["null", concession]
provenance: { outcome: court, variant: true }
edition: 2006
cards:
  forehand: C7 C8 C9 CT CJ CQ
  skat: CK CA
start: { declarer: forehand, game: null ouvert }
events:
  - type: play
    by: forehand
    card: C7
    note:
      de: Vorhand spielt Kreuz aus. Ass und König hat sie gedrückt.
      en: Forehand leads a club. He has discarded the ace and the king.
  - type: concede
    by: middlehand
    note:
      de: Mittelhand gibt auf, ohne eine Karte zuzugeben.
      en: Middlehand gives up without playing a card.
expect: { verdict: lost, score: -92 }
