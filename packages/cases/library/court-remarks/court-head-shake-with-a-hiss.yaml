format: 1
title:
  de: Kopfschütteln und Zischen
  en: A shake of the head, and a hiss
description:
  de: >-
    Hinterhand quittiert das Ausspiel des Partners mit Kopfschütteln und zischt dazu hörbar. Der Alleinspieler
    reklamiert. Das Gericht wertet das Zischen als Hinweis, und so ist es hier eingetragen. Das Spiel und die Karte
    haben wir gewählt.
  en: >-
    Rearhand greets his partner's lead by shaking his head, and hisses audibly as well. The declarer complains. The
    court takes the hiss for a hint, and so it is entered here. We chose the game and the card.
source:
  de: Kommentierung zu ISkO 4.2.9, Fall 6, nach SkGE 263-2006
  en: Commentary on ISkO 4.2.9, case 6, as told in SkGE 263-2006
topics: [conduct]
provenance: { outcome: court }
edition: 2006
start: { declarer: middlehand, game: clubs, matadors: with 2 }
events:
  - { type: play, by: forehand, card: S9 }
  - type: remark
    by: rearhand
    kind: hint
    note:
      de: Hinterhand schüttelt den Kopf und zischt.
      en: Rearhand shakes his head and hisses.
  - { type: object, by: middlehand }
expect: { verdict: won, level: simple, score: 36, clauses: [4.2.9] }
