format: 1
title:
  de: Er widerspricht der Abkürzung und nennt seinen Stich
  en: He contests a claim, and names the trick that he will take
description:
  de: >-
    Der Alleinspieler legt in einem noch offenen Grand seine Karten auf. Hinterhand will weiterspielen und sagt gleich
    dazu, mit welcher Karte sie noch einen Stich machen wird. Das Spiel, den Zeitpunkt und die Sitzplätze haben wir
    gewählt.
  en: >-
    In an undecided Grand the declarer lays down his cards. Rearhand wants to play on, and adds which card will win him
    another trick. We chose the game, the moment and the seats.
source:
  de: Hinweise für Schiedsrichter von 2019 zu ISkO 4.4.4, Abwandlung
  en: Referees' guidance of 2019 on ISkO 4.4.4, a variant
topics: [claims, conduct]
provenance: { outcome: derived, variant: true }
edition: 2022
start: { declarer: forehand, game: grand, matadors: with 2 }
events:
  - { type: skip, to: 5, undecided: true, lead: forehand }
  - { type: show-cards, by: forehand, claim: { win: true } }
  - type: demand-play-on
    by: rearhand
    note:
      de: Hinterhand möchte es ausgespielt sehen.
      en: Rearhand wants to see it played out.
  - type: remark
    by: rearhand
    kind: hint
    note:
      de: Dabei nennt sie die Karte, auf die sie setzt.
      en: In doing so he names the card that he counts on.
  - { type: object, by: forehand }
expect: { verdict: won, level: simple, score: 72, clauses: [4.2.9] }
