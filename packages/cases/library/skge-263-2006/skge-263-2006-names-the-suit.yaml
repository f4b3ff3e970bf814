format: 1
title:
  de: Ein Gegenspieler nennt die Farbe, die er wollte
  en: A defender names the suit that he wanted
description:
  de: >-
    Vorhand eröffnet gegen den Grand mit Karo. Hinterhand schüttelt nicht nur den Kopf, sondern hält dem Partner vor, er
    hätte Herz bringen müssen. Der Alleinspieler reklamiert sofort.
  en: >-
    Forehand opens against the Grand with a diamond. Rearhand not only shakes his head but tells his partner that he
    should have led hearts. The declarer complains at once.
source:
  de: SkGE 263-2006, Abwandlung des Gerichts
  en: SkGE 263-2006, the court's variant
topics: [conduct]
provenance: { outcome: court, variant: true }
edition: 2006
table: 4
start: { declarer: middlehand, bid: 40, game: grand }
events:
  - { type: play, by: forehand, card: DQ }
  - { type: play, by: middlehand, card: DA }
  - type: remark
    by: rearhand
    kind: hint
    note:
      de: Hinterhand beschwert sich laut, dass kein Herz kam.
      en: Rearhand grumbles aloud that hearts were not led.
  - type: object
    by: middlehand
    note:
      de: Der Alleinspieler ruft den Schiedsrichter.
      en: The declarer calls the referee.
expect: { verdict: won, level: simple, undetermined: [score], clauses: [4.2.9] }
