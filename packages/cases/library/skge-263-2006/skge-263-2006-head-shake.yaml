format: 1
title:
  de: Ein Gegenspieler schüttelt den Kopf
  en: A defender shakes his head
description:
  de: >-
    Mittelhand spielt Grand, nachdem Hinterhand mit Herz bis 40 gereizt hat. Vorhand eröffnet mit Karo, der
    Alleinspieler nimmt das Ass. Hinterhand schüttelt den Kopf, zuckt unwillig und blickt den Kartengeber an, sagt aber
    kein Wort. Der Alleinspieler sieht darin Kartenverrat. Welche Karo-Lusche Hinterhand zugibt, haben wir gewählt.
  en: >-
    Middlehand plays Grand after Rearhand has bid hearts up to 40. Forehand opens with a diamond, and the declarer takes
    it with the ace. Rearhand shakes his head, winces and looks at the dealer, but says not a word. The declarer calls
    that a betrayal of cards. We chose which low diamond Rearhand plays.
source:
  de: SkGE 263-2006
  en: SkGE 263-2006
topics: [conduct]
provenance: { outcome: court }
edition: 2006
table: 4
start: { declarer: middlehand, bid: 40, game: grand }
events:
  - type: play
    by: forehand
    card: DQ
    note:
      de: Vorhand spielt Karo aus, nicht das gereizte Herz.
      en: Forehand leads diamonds, not the hearts that were bid.
  - { type: play, by: middlehand, card: DA }
  - type: remark
    by: rearhand
    kind: gesture
    note:
      de: Hinterhand schüttelt stumm den Kopf.
      en: Rearhand shakes his head in silence.
  - { type: play, by: rearhand, card: D7 } # the source says only: a low diamond
  - type: object
    by: middlehand
    note:
      de: Der Alleinspieler ruft den Schiedsrichter.
      en: The declarer calls the referee.
expect: { verdict: continue, clauses: [4.2.9] }
