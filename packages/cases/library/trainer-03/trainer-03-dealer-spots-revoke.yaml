format: 1
title:
  de: Der Kartengeber meldet, dass der Alleinspieler nicht bedient
  en: The dealer reports the declarer's revoke
description:
  de: >-
    Im fünften Stich eines noch offenen Spiels bedient der Alleinspieler nicht. Das fällt keinem Gegenspieler auf, wohl
    aber dem aussetzenden Kartengeber, der es gleich sagt. Die Sitzplätze haben wir gewählt.
  en: >-
    In the fifth trick of an undecided game the declarer fails to follow suit. Neither defender notices, but the dealer,
    who sits out, does and says so at once. We chose the seats.
source:
  de: Regeltrainer, Frage 3
  en: Regeltrainer, question 3
topics: [play, procedure]
provenance: { outcome: derived }
edition: 2022
table: 4
start: { declarer: middlehand, game: unknown }
events:
  - { type: skip, to: 4, undecided: true, lead: forehand }
  - type: revoke
    by: middlehand
    note:
      de: Mittelhand könnte bedienen, tut es aber nicht.
      en: Middlehand could follow suit, but does not.
  - type: object
    by: dealer
    note:
      de: Der aussetzende Kartengeber meldet es.
      en: The dealer, who sits out, reports it.
expect: { verdict: lost, level: simple, clauses: [4.2.3] }
