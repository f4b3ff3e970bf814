format: 1
title:
  de: Nach der Abkürzung will er nicht weiterspielen
  en: He will not play on after his claim
description:
  de: >-
    In einem noch offenen Grand zeigt der Alleinspieler seine Karten: Einen Stich gebe er noch ab, zu schlagen sei er
    nicht mehr. Die Gegenspieler möchten es ausgespielt sehen, er lehnt ab. Den Zeitpunkt und die Sitzplätze haben wir
    gewählt.
  en: >-
    In an undecided Grand the declarer shows his cards: he gives up one more trick, but can no longer be beaten. The
    defenders want to see it played out, and he declines. We chose the moment and the seats.
source:
  de: Regeltrainer, Frage 14
  en: Regeltrainer, question 14
topics: [claims, procedure]
provenance: { outcome: derived }
edition: 2022
start: { declarer: forehand, game: grand }
events:
  - { type: skip, to: 5, undecided: true, lead: forehand }
  - type: show-cards
    by: forehand
    claim: { win: true, gives: 1 }
    note:
      de: Vorhand zeigt ihre Karten und gibt noch einen Stich ab.
      en: Forehand shows his cards and gives up one more trick.
  - type: demand-play-on
    by: middlehand
    note:
      de: Mittelhand möchte weiterspielen.
      en: Middlehand wants to play on.
  - type: refuse-play-on
    by: forehand
    note:
      de: Vorhand lehnt ab.
      en: Forehand declines.
expect: { verdict: continue, orders: [play-on] }
