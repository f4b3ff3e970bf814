format: 1
title:
  de: Der Alleinspieler plaudert über sein Blatt
  en: The declarer talks about his hand
description:
  de: >-
    Mittelhand spielt Pik und seufzt, jetzt dürfe bloß kein Karo kommen. Vorhand sieht darin Kartenverrat.
  en: >-
    Middlehand plays spades, and sighs that he hopes nobody leads a diamond. Forehand calls that betraying cards.
source:
  de: Eigenes Beispiel zu ISkO 4.2.9
  en: Our own example of ISkO 4.2.9
topics: [conduct]
provenance: { outcome: derived }
edition: 2022
start: { declarer: middlehand, game: spades }
events:
  - { type: skip, to: 3, undecided: true, lead: middlehand }
  - type: remark
    by: middlehand
    kind: hint
    note:
      de: Mittelhand verrät die eigene Schwäche in Karo.
      en: Middlehand gives away his own weakness in diamonds.
  - { type: object, by: forehand }
expect: { verdict: continue }
