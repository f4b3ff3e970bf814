format: 1
title:
  de: Zwei verrutschte Karten werden als Skat aufgenommen
  en: Two stray cards are picked up as the skat
description:
  de: >-
    Mittelhand wirft beim Reizen verärgert ihr Blatt verdeckt vor sich hin, und zwei Karten rutschen zur Tischmitte. Den
    echten Skat verdeckt der Kartengeber mit den Armen. Hinterhand wird Alleinspieler, hält die beiden Karten für den
    Skat, drückt und sagt Grand an. Erst jetzt meldet sich der Kartengeber. Die Gegenpartei hat keinen Buben. Den
    Reizwert haben wir gewählt. Das Gericht nennt den Kreuz-Buben im abgelegten Skat; wir verstehen darunter den
    gegebenen.
  en: >-
    During the auction Middlehand slaps his hand down in annoyance, and two cards slide to the middle of the table. The
    dealer's arms hide the real skat. Rearhand becomes declarer, takes the two cards for the skat, discards and
    announces Grand. Only now does the dealer speak up. The defenders have no jack. We chose the bid. The court places
    the jack of clubs in the skat that was laid down; we take that to be the one dealt.
source:
  de: SkGE 148-2008
  en: SkGE 148-2008
topics: [skat, conduct]
provenance: { outcome: court }
edition: 2006
table: 4
cards:
  skat: CJ
given:
  - { seat: defenders, rank: J, max: 0 }
events:
  - { type: take-up-hand, by: middlehand }
  - type: move-cards
    by: middlehand
    from: middlehand
    to: table
    count: 2
    note:
      de: Aus dem hingeworfenen Blatt rutschen zwei Karten zur Mitte.
      en: Two cards slide out of the hand towards the middle.
  - type: cover-skat
    by: dealer
    deliberate: true
    note:
      de: Der Kartengeber legt die Arme über den echten Skat.
      en: The dealer rests his arms on the real skat.
  - { type: auction, declarer: rearhand, bid: 20 }
  - type: pick-up-skat
    by: rearhand
    from: table
    note:
      de: Hinterhand nimmt die zwei Karten, die einzeln in der Mitte liegen.
      en: Rearhand takes the two cards that lie apart in the middle.
  - { type: discard, by: rearhand, count: 2 }
  - { type: announce, by: rearhand, game: grand }
  - type: object
    by: dealer
    note:
      de: "Der Kartengeber hebt die Arme: Jemandem müssen zwei Karten fehlen."
      en: "The dealer lifts his arms: somebody must be two cards short."
expect: { verdict: won, game: grand, level: simple, score: 120, warned: [dealer], clauses: [4.2.6, 4.5.2] }
