format: 1
title:
  de: Er spielt auch auf Anordnung des Schiedsrichters nicht weiter
  en: He refuses the referee too
description:
  de: >-
    In einem noch offenen Grand zeigt der Alleinspieler seine Karten und weigert sich, auf Wunsch der Gegner
    weiterzuspielen. Der Schiedsrichter fordert ihn dazu auf, und er bleibt bei seinem Nein. Den Zeitpunkt und die
    Sitzplätze haben wir gewählt.
  en: >-
    In an undecided Grand the declarer shows his cards and will not play on when the defenders ask. The referee tells
    him to, and he still says no. We chose the moment and the seats.
source:
  de: Regeltrainer, Frage 14
  en: Regeltrainer, question 14
topics: [claims, procedure, concession]
provenance: { outcome: derived, variant: true }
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
  - { type: demand-play-on, by: middlehand }
  - { type: refuse-play-on, by: forehand }
  - type: demand-play-on
    by: referee
    note:
      de: Nun fordert der Schiedsrichter zum Weiterspielen auf.
      en: Now the referee tells him to play on.
  - type: refuse-play-on
    by: forehand
    note:
      de: Vorhand bleibt dabei.
      en: Forehand will not budge.
expect: { verdict: lost }
