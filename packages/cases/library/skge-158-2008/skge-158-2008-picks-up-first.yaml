format: 1
title:
  de: Nach der Bemerkung erst den Skat aufgenommen, dann reklamiert
  en: After the remark he picks up first, and complains later
description:
  de: >-
    Mittelhand bekommt das Spiel bei 18. Hinterhand passt mit einer Bemerkung, die etwas über ihr Blatt verrät.
    Mittelhand nimmt zunächst den Skat auf und beanstandet die Äußerung erst danach.
  en: >-
    Middlehand gets the game at 18. Rearhand passes with a remark that gives something of his hand away. Middlehand
    first picks up the skat, and only then objects to the remark.
source:
  de: SkGE 158-2008, Abwandlung des Gerichts
  en: SkGE 158-2008, the court's variant
topics: [auction, conduct, procedure]
provenance: { outcome: court, variant: true }
edition: 2006
table: 4
events:
  - { type: bid, by: middlehand, value: 18 }
  - { type: pass, by: forehand }
  - { type: pass, by: rearhand }
  - type: remark
    by: rearhand
    kind: hint
    note:
      de: Hinterhand passt mit den Worten, mehr wolle sie nicht.
      en: Rearhand passes by saying that he wants no more.
  - type: pick-up-skat
    by: middlehand
    note:
      de: Mittelhand sagt dazu nichts und nimmt den Skat auf.
      en: Middlehand lets it go and picks up the skat.
  - type: object
    by: middlehand
    note:
      de: Jetzt beanstandet Mittelhand die Bemerkung.
      en: Now Middlehand objects to the remark.
expect: { verdict: continue, clauses: [4.5.10] }
